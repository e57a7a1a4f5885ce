-- The layout of a log: format 2 in docs/redis-format.md. It is a head and then entries, so that most hits write
-- one entry and nothing else. Whatever a plain log does not need is in log-extended.lua.

local storage = require('storage')
local pack, unpackAt, overwrite = struct.pack, struct.unpack, storage.overwrite
local MARK, SIGNATURE, HEAD, HEAD_SIZE, LONG = 0xF5A2, '<HI5I6I5BB', '<c20I4I6I6dH', 46, 1024

-- An entry is its time and a running sum of units, each cut to as few low bytes as tell the entries apart.
local function shapeFor(spanMs, units)
  local timeSize, times, sumSize, sums = 1, 256, 1, 256
  while times <= spanMs do timeSize, times = timeSize + 1, times * 256 end
  while sums <= units and sumSize < 7 do sumSize, sums = sumSize + 1, sums * 256 end
  local format = string.format('<I%dI%d', timeSize, sumSize)
  return { code = timeSize * 8 + sumSize, format = format, size = timeSize + sumSize, times = times, sums = sums }
end

-- `wanted` is the shape that suits the terms, with the signature that begins a plain log under them.
local function newRecord(terms)
  local shape = shapeFor(2 * terms.windowMs, terms.limit)
  shape.signature = pack(SIGNATURE, MARK, terms.limit, terms.windowMs, terms.capacity, shape.code, 0)
  return {
    key = '', stored = false, epoch = 0, lock = false, wanted = shape, shape = shape, value = '', start = 0,
    first = 0, last = 0, oldest = 0, newest = 0, used = 0, base = 0, keptUntil = 0,
    -- The size that the value may grow to in place; false if it must be written whole.
    room = false,
  }
end

local function clear(log)
  log.shape, log.value, log.start, log.first, log.last = log.wanted, '', 0, 0, 0
  log.oldest, log.newest, log.used, log.base, log.keptUntil, log.room = 0, 0, 0, 0, 0, false
end

-- Returns false if the value has expired, or is not one of ours.
local function open(log, value, terms, now)
  if #value < HEAD_SIZE then return false end
  local signature, epoch, keptUntil, oldest, base, room = unpackAt(HEAD, value)
  local shape = log.wanted
  log.value, log.epoch, log.keptUntil, log.base = value, epoch, keptUntil, base
  if signature ~= shape.signature then return require('records/log-extended').open(log, oldest, now) end

  local last = (#value - HEAD_SIZE) / shape.size - 1
  if last < 0 or last % 1 ~= 0 then return false end
  local time, sum = unpackAt(shape.format, value, #value - shape.size + 1)
  local newest = oldest + (time - oldest) % shape.times
  log.shape, log.start, log.first, log.last, log.room, log.lock = shape, HEAD_SIZE, 0, last, room, false
  log.oldest, log.newest, log.used = last == 0 and newest or oldest, newest, (sum - base) % shape.sums
  return newest + terms.windowMs > now
end

-- Redis doubles the memory of a value that outgrows it. Writing one whole at about 180 bytes makes the next step
-- 448, which holds a full log of 100. A lone entry's time may move, so it cannot be followed in place.
local function roomFor(size, entries)
  if entries == 1 or size > 188 then return size < 65536 and size or 0 end
  return size <= 156 and 172 or 440
end

local function save(log, terms, now, lifeMs)
  local shape, last, used, room = log.shape, log.last, log.used, log.room
  local entry, size = pack(shape.format, log.newest, log.base + used), shape.size
  local offset = log.start + last * size
  if room and offset + size <= room and now + lifeMs < log.keptUntil and used < shape.sums and not log.lock then
    if offset == #log.value or entry ~= string.sub(log.value, -size) then overwrite(log.key, offset, entry) end
    return
  end

  -- A key that is in use expires a sixteenth late, so that its next hits can leave the expiry alone.
  local keepMs = lifeMs + (log.keptUntil > 0 and (lifeMs - lifeMs % 16) / 16 or 0)
  local from = log.start + log.first * size
  local wholeSize = HEAD_SIZE + offset - from + size
  local fits = used < shape.sums and log.newest - log.oldest + keepMs - lifeMs < shape.times
  if log.lock or shape ~= log.wanted or not fits or wholeSize >= LONG or offset > #log.value then
    return require('records/log-extended').save(log, terms, now, keepMs)
  end
  room = roomFor(wholeSize, last - log.first + 1)
  local head = pack(HEAD, shape.signature, log.epoch, now + keepMs, log.oldest, log.base, room)
  storage.set(log.key, head .. string.sub(log.value, from + 1, offset) .. entry, keepMs)
end

-- An exact log may be long, and then only its start is read.
local function readStart(place)
  local key = KEYS[place]
  local value = redis.pcall('GETRANGE', key, '0', '1023')
  if type(value) == 'string' then return key, value ~= '' and value end
  if not string.find(value.err, 'WRONGTYPE') then error(value) end
  return key, false
end

return {
  older = 'records/log-format-1', newRecord = newRecord, clear = clear, open = open, save = save,
  readStart = readStart, shapeFor = shapeFor,
  MARK = MARK, SIGNATURE = SIGNATURE, HEAD = HEAD, HEAD_SIZE = HEAD_SIZE, LONG = LONG,
}
