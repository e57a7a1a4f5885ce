-- The layout of a log: format 2 in docs/redis-format.md. It is a head and then entries, so that most hits write
-- one entry and nothing else. Whatever a plain log does not need is in log-extended.lua.

local MARK, SIGNATURE, HEAD, HEAD_SIZE, LONG = 0xF5A2, '<HI5I6I5BB', '<c20I4I6I6dH', 46, 1024

local shapeFor = require('records/log-shape')

return function(terms, batch)
  local pack, unpackAt, now, windowMs = struct.pack, struct.unpack, batch.now, terms.windowMs
  local usual = shapeFor(2 * windowMs, terms.limit)
  local format, size, times, sums = usual.format, usual.size, usual.times, usual.sums
  -- A plain log begins with this: it has the usual shape, no extension, and was last used under the same amounts.
  local signature = pack(SIGNATURE, MARK, terms.limit, windowMs, terms.capacity, usual.code, 0)
  local log = {
    terms = false, step = false, skewMs = 0, mode = '', detailed = false, open = false, save = false,
    key = '', epoch = 0, lock = false, keptUntil = 0, value = '', shape = usual, usual = usual, start = HEAD_SIZE,
    first = 0, last = 0, oldest = 0, newest = 0, used = 0, base = 0,
    -- The size that the value may grow to in place; false if it must be written whole.
    room = 0,
  }

  -- Returns the value, or false if it has expired or is not one of ours: then the batch's nth charge starts a life.
  function log.open(key, value, nth)
    if not log.room or log.lock then log.shape, log.start, log.first, log.lock = usual, HEAD_SIZE, 0, false end
    if value and #value >= HEAD_SIZE then
      local itsSignature, epoch, keptUntil, oldest, base, room = unpackAt(HEAD, value)
      log.key, log.value, log.epoch, log.keptUntil, log.base = key, value, epoch, keptUntil, base
      local last = (#value - HEAD_SIZE) / size - 1
      if itsSignature ~= signature then
        if require('records/log-extended').open(log, oldest, now) then return value end
      elseif last >= 0 and last % 1 == 0 then
        local time, sum = unpackAt(format, value, #value - size + 1)
        local newest = oldest + (time - oldest) % times
        -- A merge may have moved a lone entry, and then the head must be put right before another follows.
        if last == 0 and newest ~= oldest then oldest, room = newest, #value end
        log.last, log.room, log.oldest, log.newest, log.used = last, room, oldest, newest, (sum - base) % sums
        if newest + windowMs > now then return value end
      end
      log.shape, log.start, log.first, log.lock = usual, HEAD_SIZE, 0, false
    end
    log.key, log.value, log.keptUntil, log.room, log.last, log.used, log.base = key, '', 0, 0, 0, 0, 0
    log.epoch = batch.firstEpoch + nth
    return false
  end

  function log.save(lifeMs)
    local value, room, last, used = log.value, log.room, log.last, log.used
    local entry, offset = pack(format, log.newest, log.base + used), HEAD_SIZE + last * size
    if room and offset + size <= room and now + lifeMs < log.keptUntil and used < sums and not log.lock then
      if offset < #value and entry == string.sub(value, -size) then return end
      return entry, offset
    end

    -- The key expires a sixteenth late, so that its next hits can leave the expiry alone.
    local lateMs = (lifeMs - lifeMs % 16) / 16
    local first, oldest = log.first, log.oldest
    local wholeSize = HEAD_SIZE + (last - first + 1) * size
    local fits = log.shape == usual and used < sums and log.newest - oldest + lateMs < times
    if not fits or log.lock or log.start ~= HEAD_SIZE or wholeSize >= LONG then
      return require('records/log-extended').save(log, batch, lifeMs + lateMs)
    end
    -- Redis doubles the memory of a value that outgrows it. Writing one whole at about 180 bytes makes the next
    -- step 448, which holds a full log of 100.
    room = wholeSize > 188 and wholeSize or wholeSize > 156 and 440 or 172
    local head = pack(HEAD, signature, log.epoch, now + lifeMs + lateMs, oldest, log.base, room)
    local older = first < last and string.sub(value, HEAD_SIZE + first * size + 1, offset) or ''
    return head .. older .. entry, nil, lifeMs + lateMs
  end

  return log
end
