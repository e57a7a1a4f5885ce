-- Logs that are not plain: those last used under other amounts, those whose entries have outgrown the usual shape,
-- and those whose head has an extension, because they have a lock or are too long to be read and written whole.

local MARK, SIGNATURE, HEAD, HEAD_SIZE, LONG = 0xF5A2, '<HI5I6I5B', '<c19BI4I6I6I6', 42, 1024
local TIGHT_FORM, EXTENDED_FORM = 0, 2
-- The extension is a lock, the number of the first live entry, one more than that of the last, and the size of
-- the bookings that follow the entries.
local LOCK_SIZE, BOUNDS, EXTENDED_SIZE = 32, '<I4I4I4', 86

local locks, entries, shapeFor = require('lock'), require('records/log-entries'), require('records/log-shape')

local function shapeOf(code)
  local sumSize = code % 8
  return shapeFor(256 ^ ((code - sumSize) / 8) - 1, sumSize == 7 and math.huge or 256 ^ sumSize - 1)
end

local function open(log, now)
  local value = log.value
  if #value < HEAD_SIZE then return false end
  local mark, _, windowMs, _, code = struct.unpack(SIGNATURE, value)
  local _, form, epoch, keptUntil, oldest, base = struct.unpack(HEAD, value)
  if mark ~= MARK or code < 9 or code > 55 or code % 8 == 0 then return false end
  local shape = code == log.usual.code and log.usual or shapeOf(code)
  local start, lock, first, count, bookingsSize = HEAD_SIZE, false, 0, (#value - HEAD_SIZE) / shape.size, 0
  if form == EXTENDED_FORM then
    if #value < EXTENDED_SIZE then return false end
    start, lock = EXTENDED_SIZE, locks.decode(value, HEAD_SIZE) or false
    first, count, bookingsSize = struct.unpack(BOUNDS, value, HEAD_SIZE + LOCK_SIZE + 1)
  end
  local size = start + count * shape.size + bookingsSize
  if count % 1 ~= 0 or first > count or size > #value and size > redis.call('STRLEN', log.key) then return false end

  log.epoch, log.keptUntil, log.base, log.storedUse = epoch, keptUntil, base, false
  log.shape, log.start, log.first, log.last, log.lock = shape, start, first, count, lock
  if bookingsSize > 0 then
    local from = size - bookingsSize
    local bytes = size > #value and redis.call('GETRANGE', log.key, from, size - 1)
      or string.sub(value, from + 1, size)
    require('bookings').decodeInto(log, bytes)
  end
  log.oldest, log.newest, log.used = oldest, 0, 0
  if count > first then log.newest, log.used = entries.entry(log, count - 1) end
  log.last = math.max(first, count - 1)
  if log.last == first then log.oldest = log.newest end
  return log.used > 0 and log.newest + windowMs > now or log.lock and locks.endOf(log.lock) > now
end

-- Gives the entries a shape that holds them: the usual one if that will do, unless they are too many to convert.
local function reshape(log, terms, isLong)
  local spanMs = log.used > 0 and log.newest - log.oldest + terms.windowMs / 16 + 1 or 0
  local function holds(shape) return spanMs < shape.times and log.used < shape.sums end
  local shape = holds(log.usual) and log.usual
  -- The head has six bytes for the base.
  if holds(log.shape) and log.base < 2 ^ 48 and (isLong or not shape or shape == log.shape) then return end
  shape = shape or shapeFor(2 * math.max(spanMs, terms.windowMs), math.max(log.used, terms.limit))
  entries.fill(log, shape, entries.read(log, log.first))
end

local function headOf(log, terms, keptUntil, extension)
  local signature = struct.pack(SIGNATURE, MARK, terms.limit, terms.windowMs, terms.capacity, log.shape.code)
  local form = extension and EXTENDED_FORM or TIGHT_FORM
  return struct.pack(HEAD, signature, form, log.epoch, keptUntil, log.oldest, log.base) .. (extension or '')
end

local function save(log, batch, keepMs)
  local terms, now = log.terms, batch.now
  local count = log.used > 0 and log.last - log.first + 1 or 0
  local function isLong() return terms.exact and HEAD_SIZE + count * log.shape.size >= LONG end
  reshape(log, terms, isLong())
  local newest = count > 0 and struct.pack(log.shape.format, log.newest, log.base + log.used) or ''
  local bookings = log.lock and log.lock.bookings and require('bookings').encode(log.lock.bookings) or ''

  -- A long log is changed where it lies, until half of it has expired.
  if isLong() and log.start == EXTENDED_SIZE and log.first < count then
    local extension = locks.encode(log.lock) .. struct.pack(BOUNDS, log.first, log.last + 1, #bookings)
    redis.call('SETRANGE', log.key, 0, headOf(log, terms, now + keepMs, extension))
    redis.call('SETRANGE', log.key, log.start + log.last * log.shape.size, newest .. bookings)
    redis.call('PEXPIRE', log.key, keepMs + batch.spareMs)
  else
    local extension = (log.lock or isLong()) and locks.encode(log.lock) .. struct.pack(BOUNDS, 0, count, #bookings)
    local older = entries.bytesOf(log, log.first, log.last)
    return headOf(log, terms, now + keepMs, extension) .. older .. newest .. bookings, nil, keepMs
  end
end

return { open = open, save = save }
