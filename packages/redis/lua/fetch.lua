-- Reads `key` into `value`, in a batch that has exact logs. Those may be long, and then their lists stay behind.

local LONG = 1024
value = redis.pcall('GETRANGE', key, 0, exact == 1 and LONG - 1 or -1)
if type(value) == 'table' then
  if not string.find(value.err, 'WRONGTYPE') then return value end
  value = false
elseif exact == 1 and #value >= layoutSize then
  local _, _, _, length = unpackAt(layout, value, AFTER_LABEL)
  if (#value < LONG and #value or call('STRLEN', key)) < layoutSize + LOCK_SIZE + length then
    value = false
  elseif #value == LONG then
    value = sub(value, 1, layoutSize + LOCK_SIZE)
  end
end
