-- Reads and writes the batch's keys. They are fetched together, since a command costs as much as a decision.

local KEYS, call = KEYS, redis.call
local storage = { spareMs = 0, fetch = false, read = false, set = false, overwrite = false, decimal = false }
local fetched, opened, decimals = nil, {}, {}

-- Redis is slow to turn a number into an argument, and a batch uses the same few again and again.
local function decimal(number)
  local text = string.format('%d', number)
  decimals[number] = text
  return text
end
storage.decimal = decimal

function storage.fetch(count)
  fetched = call('MGET', unpack(KEYS, 1, count))
  return fetched
end

-- The key at a place in KEYS, and its value or false. An earlier op of the batch may have changed it.
function storage.read(place)
  local key, value = KEYS[place], fetched[place]
  if value == nil or opened[key] then value = call('MGET', key)[1] end
  opened[key] = true
  return key, value
end

function storage.set(key, value, keepMs)
  keepMs = keepMs + storage.spareMs
  call('SET', key, value, 'PX', decimals[keepMs] or decimal(keepMs))
end

function storage.overwrite(key, offset, bytes)
  call('SETRANGE', key, decimals[offset] or decimal(offset), bytes)
end

return storage
