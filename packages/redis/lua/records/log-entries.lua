-- Searches and edits a log's entries. Entry 0 is at the offset `start`, and the last is read from the log's own
-- fields. A long log has only its first bytes in `value`, and the rest are read from Redis as they are needed.

local TIME, SUM, HEAD_SIZE = 1, 2, 42

-- The bytes of the entries from `from` to before `to`.
local function bytesOf(log, from, to)
  from, to = log.start + from * log.shape.size, log.start + to * log.shape.size
  if to <= #log.value or from == to then return string.sub(log.value, from + 1, to) end
  return redis.call('GETRANGE', log.key, from, to - 1)
end

-- An entry's time, and the units up to and including it. It may be at hand in `bytes`, after `offset`.
local function entry(log, number, bytes, offset)
  if number == log.last then return log.newest, log.used end
  local shape = log.shape
  if not bytes then
    bytes, offset = log.value, log.start + number * shape.size
    if offset + shape.size > #bytes then bytes, offset = bytesOf(log, number, number + 1), 0 end
  end
  local time, sum = struct.unpack(shape.format, bytes, offset + 1)
  return log.oldest + (time - log.oldest) % shape.times, (sum - log.base) % shape.sums
end

-- The first entry whose time or sum is above `above`, or else the last: its number and time, the sum before it,
-- and its own. It is nearly always one of the first two, or the last.
local function seek(log, field, above)
  local first = log.first
  local low, high, highTime, lowSum, highSum = first, log.last, log.newest, 0, log.used
  local middle = (field == TIME and highTime or highSum) <= above + 1 and high - 1 or low
  while low < high do
    local time, sum = entry(log, middle)
    if (field == TIME and time or sum) > above then
      high, highTime, highSum = middle, time, sum
    else
      low, lowSum = middle + 1, sum
    end
    middle = low == first + 1 and low or math.floor((low + high) / 2)
  end
  return low, highTime, lowSum, highSum
end

-- When the nth oldest unit was spent.
local function timeOfUnit(log, nth)
  if nth <= 1 then return log.oldest end
  return (select(2, seek(log, SUM, nth - 1)))
end

-- The first entry from `stamp` on, if there is one: its time, the sum before it, and its own.
local function find(log, stamp)
  if stamp <= log.newest then return select(2, seek(log, TIME, stamp - 1)) end
end

local function expire(log, horizon)
  local first, oldest, gone = log.last, log.newest, log.used
  if log.newest > horizon then first, oldest, gone = seek(log, TIME, horizon) end
  log.first, log.oldest, log.used, log.base = first, oldest, log.used - gone, (log.base + gone) % log.shape.sums
  log.storedUse = false
end

-- The times and sums of the entries from `from` on.
local function read(log, from)
  local times, sums, bytes = {}, {}, bytesOf(log, from, log.last)
  for number = from, log.last do
    times[#times + 1], sums[#sums + 1] = entry(log, number, bytes, (number - from) * log.shape.size)
  end
  return times, sums
end

-- Puts these in place of the entries from `from` on, leaving out any that add no units.
local function replace(log, from, times, sums)
  local pieces, used = {}, 0
  for i = 1, #times do
    if sums[i] > used then
      if from == log.first and used == 0 then log.oldest = times[i] end
      pieces[#pieces + 1] = struct.pack(log.shape.format, times[i], log.base + sums[i])
      log.newest, used = times[i], sums[i]
    end
  end
  local offset, bytes = log.start + from * log.shape.size, table.concat(pieces)
  log.used, log.last, log.storedUse = used, from + math.max(0, #pieces - 1), false
  if offset <= #log.value then log.value = string.sub(log.value, 1, offset) .. bytes end
  -- A log with an extended head may be long, and then saving it writes only its head and its last entry.
  if log.start > HEAD_SIZE then redis.call('SETRANGE', log.key, offset, bytes) end
end

-- Takes out the `count` units up to the running sum `last`.
local function remove(log, last, count)
  if count == 0 then return end
  local kept = last - count
  -- The entry before comes along, since it may become the last.
  local from = math.max(log.first, seek(log, SUM, kept) - 1)
  local times, sums = read(log, from)
  for i = 1, #sums do
    if sums[i] > kept then sums[i] = math.max(kept, sums[i] - count) end
  end
  replace(log, from, times, sums)
end

-- Makes a log of these entries alone, in `shape`.
local function fill(log, shape, times, sums)
  log.shape, log.value, log.start, log.first, log.base = shape, '', 0, 0, 0
  replace(log, 0, times, sums)
end

return {
  bytesOf = bytesOf, entry = entry, timeOfUnit = timeOfUnit, find = find, expire = expire, read = read,
  remove = remove, fill = fill,
}
