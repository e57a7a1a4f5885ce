-- Reads a key by itself: its value, or false. An exact log may be long, and then only its start is read.
return function(key, terms)
  if not terms.exact or terms.old then return redis.call('MGET', key)[1] end
  local value = redis.pcall('GETRANGE', key, '0', '1023')
  if type(value) == 'string' then return value ~= '' and value end
  if not string.find(value.err, 'WRONGTYPE') then error(value.err) end
  return false
end
