-- The layout of every rule but the log: format 1 in docs/redis-format.md. A record holds the rule's cells, up to
-- three, at 1, 2 and 3, and its bytes in `list`.

local MARK, HEAD, HEAD_SIZE, LOCK_SIZE, MAX_DURATION_MS = 0xF5A1, '<c18I4ddI4', 42, 32, 3155760000000

return function(terms, batch, cells)
  local pack, unpackAt, now = struct.pack, struct.unpack, batch.now
  local format, size = HEAD .. string.rep('d', cells), HEAD_SIZE + 8 * cells
  local label = pack('<HI5I6I5', MARK, terms.limit, terms.windowMs, terms.capacity)
  local stored
  local record = {
    0, 0, 0, terms = false, step = false, skewMs = 0, mode = '', detailed = false, open = false, save = false,
    key = '', epoch = 0, lock = false, keptUntil = 0, list = '',
  }

  -- Returns the value. If that has expired or is not ours, it returns false and empties the record, with a new epoch.
  function record.open(key, value, nth)
    record.key = key
    if value and #value >= size then
      local _, epoch, expiresAt, keptUntil, listSize, first, second, third = unpackAt(format, value)
      local lockSize = #value - size - listSize
      if expiresAt > now and expiresAt - now <= MAX_DURATION_MS and (lockSize == 0 or lockSize == LOCK_SIZE) then
        record[1], record[2], record[3] = first, second, third
        record.epoch, record.keptUntil, stored = epoch, keptUntil, value
        record.lock = lockSize > 0 and require('lock').decode(value, size) or false
        record.list = listSize > 0 and string.sub(value, -listSize) or ''
        -- The list may begin with bookings. Only a rule with no cells has a list of its own.
        if listSize > 0 and lockSize + cells > 0 then
          record.list = require('bookings').decodeInto(record, record.list)
        end
        return value
      end
    end
    record[1], record[2], record[3], record.list, record.lock, record.keptUntil, stored = 0, 0, 0, '', false, 0, ''
    record.epoch = batch.firstEpoch + nth
    return false
  end

  -- Setting an expiry is a quarter of the work of a write. So a key that is in use is kept longer than it needs, by
  -- a sixteenth of its life or its window, and its next writes can leave the expiry alone.
  function record.save(lifeMs)
    local expiresAt, keptUntil, list, lock = now + lifeMs, record.keptUntil, record.list, record.lock
    if lock and lock.bookings then list = require('bookings').encode(lock.bookings) .. list end
    local wholeSize = size + (lock and LOCK_SIZE or 0) + #list
    local inPlace = expiresAt < keptUntil and wholeSize == #stored
    if not inPlace then
      local spanMs = keptUntil == 0 and 0 or lifeMs > terms.windowMs and lifeMs or terms.windowMs
      keptUntil = expiresAt + (spanMs - spanMs % 16) / 16
    end

    local value = pack(format, label, record.epoch, expiresAt, keptUntil, #list, record[1], record[2], record[3])
    if wholeSize > size then value = value .. (lock and require('lock').encode(lock) or '') .. list end
    if not inPlace then return value, nil, keptUntil - now end
    if value ~= stored then return value, 0 end
  end

  return record
end
