-- The layout of every rule but the log: format 1 in docs/redis-format.md. A record holds the rule's cells, up to
-- three, at 1, 2 and 3, and its bytes in `list`.

local storage = require('storage')
local pack, unpackAt = struct.pack, struct.unpack
local MARK, HEAD, HEAD_SIZE, LOCK_SIZE, MAX_DURATION_MS = 0xF5A1, '<c18I4ddI4', 42, 32, 3155760000000

local function newRecord(terms)
  local cells = terms.rule.cells
  return {
    0, 0, 0, list = '', key = '', stored = false, epoch = 0, lock = false, value = '', keptUntil = 0,
    format = HEAD .. string.rep('d', cells), size = HEAD_SIZE + 8 * cells,
    wanted = pack('<HI5I6I5', MARK, terms.limit, terms.windowMs, terms.capacity),
  }
end

local function clear(record)
  record[1], record[2], record[3], record.list, record.value, record.keptUntil = 0, 0, 0, '', '', 0
end

-- Returns false if the value has expired, or is not one of ours.
local function open(record, value, _, now)
  local size = record.size
  if #value < size then return false end
  local _, epoch, expiresAt, keptUntil, listSize, first, second, third = unpackAt(record.format, value)
  local lockSize = #value - size - listSize
  local alive = expiresAt > now and expiresAt - now <= MAX_DURATION_MS
  if not alive or lockSize ~= 0 and lockSize ~= LOCK_SIZE then return false end
  record[1], record[2], record[3] = first, second, third
  record.epoch, record.keptUntil, record.value = epoch, keptUntil, value
  record.lock = lockSize > 0 and require('lock').decode(value, size)
  record.list = listSize > 0 and string.sub(value, -listSize) or ''
  return true
end

-- Setting an expiry is a quarter of the work of a write, so a key that is in use gets one a sixteenth late, which
-- then stands for a while.
local function save(record, _, now, lifeMs)
  local expiresAt, keptUntil, list, lock = now + lifeMs, record.keptUntil, record.list, record.lock
  local size = record.size + (lock and LOCK_SIZE or 0) + #list
  local inPlace = expiresAt < keptUntil and size == #record.value
  if not inPlace then keptUntil = expiresAt + (keptUntil > 0 and (lifeMs - lifeMs % 16) / 16 or 0) end

  local value = pack(record.format, record.wanted, record.epoch, expiresAt, keptUntil, #list,
    record[1], record[2], record[3])
  if size > #value then value = value .. (lock and require('lock').encode(lock) or '') .. list end
  if not inPlace then
    storage.set(record.key, value, keptUntil - now)
  elseif value ~= record.value then
    storage.overwrite(record.key, 0, value)
  end
end

return { newRecord = newRecord, clear = clear, open = open, save = save }
