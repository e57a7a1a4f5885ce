-- A log in format 1 (see docs/redis-format.md). It is opened to be copied on its key's first use. It is saved only
-- for reset, block, unblock and credit, which must also reach processes that still use format 1.

local MARK, HEAD, HEAD_SIZE, LOCK_SIZE = 0xF5A1, '<HI5I6I5I4ddI4ddddI4', 78, 32

local locks, entries, shapeFor = require('lock'), require('records/log-entries'), require('records/log-shape')

-- The times and sums of a list's live entries. A list with no sums has an entry for each unit.
local function readList(list, shapeCode, oldest, base)
  local sumSize = shapeCode % 8
  local timeSize, expired = (shapeCode % 64 - sumSize) / 8, math.floor(shapeCode / 64)
  local format, size = string.format('<I%dI%d', timeSize, sumSize), timeSize + sumSize
  local times, sums = {}, {}
  for number = expired, timeSize > 0 and #list / size - 1 or -1 do
    local time, sum = struct.unpack(format, list, number * size + 1)
    time = oldest + (time - oldest) % 256 ^ timeSize
    if time ~= times[#times] then times[#times + 1] = time end
    sums[#times] = sumSize == 0 and number - expired + 1 or (sum - base) % 256 ^ sumSize
  end
  return times, sums
end

-- Fills an empty log. Returns the value, or false if it has expired or is not one of ours.
local function open(log, value, now)
  if not value or #value < HEAD_SIZE then return false end
  local terms = log.terms
  local mark, _, _, _, epoch, expiresAt, _, listSize, used, newest, oldest, base, shapeCode = struct.unpack(HEAD, value)
  -- An exact log always has a lock, and may have stale bytes after its list.
  local spare = #value - HEAD_SIZE - listSize
  local locked = spare == LOCK_SIZE or terms.exact and spare > LOCK_SIZE
  if mark ~= MARK or expiresAt <= now or not (locked or spare == 0) then return false end

  local start = HEAD_SIZE + (locked and LOCK_SIZE or 0)
  local list = oldest < newest and used > 0 and string.sub(value, start + 1, start + listSize) or ''
  local times, sums = readList(list, shapeCode, oldest, base)
  if newest ~= times[#times] then times[#times + 1] = newest end
  sums[#times] = used
  local spanMs = math.max(2 * terms.windowMs, used > 0 and newest - oldest or 0)
  entries.fill(log, shapeFor(spanMs, math.max(used, terms.limit)), times, sums)
  log.epoch, log.keptUntil, log.lock = epoch, expiresAt, locked and locks.decode(value, HEAD_SIZE) or false
  return value
end

-- From now on, where a key has no log in format 2, its old key stands in.
local function copyWhenEmpty(log, batch)
  local openNew = log.open
  function log.open(key, value, nth)
    local live = openNew(key, value, nth)
    if live or log.terms.kind == 'reset' then return live end
    local oldValue = batch.oldValue or redis.call('MGET', KEYS[batch.keysBefore + batch.count + nth])[1]
    return open(log, oldValue, batch.now)
  end
end

local function layout(terms, batch)
  local log = require('records/log')(terms, batch)
  local empty = log.open

  function log.open(key, value, nth)
    empty(key, false, nth)
    return open(log, value, batch.now)
  end

  function log.save(lifeMs)
    local list, expiresAt = entries.bytesOf(log, log.first, log.last), batch.now + lifeMs
    local head = struct.pack(HEAD, MARK, terms.limit, terms.windowMs, terms.capacity, log.epoch, expiresAt,
      expiresAt, #list, log.used, log.newest, log.oldest, log.base, log.shape.code)
    return head .. ((log.lock or terms.exact) and locks.encode(log.lock) or '') .. list, nil, lifeMs
  end

  return log
end

return { copyWhenEmpty = copyWhenEmpty, layout = layout }
