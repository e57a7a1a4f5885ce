-- Amounts that were chosen for an earlier request, or for none, must not age a record made under others.
-- Returns the open record under the amounts in the label of its `value`.

local newRecord = require('record')

return function(asked, value, batch)
  local given = asked.terms
  if asked.keptUntil == 0 or given.kind == 'reset' then return asked end
  local limit, windowMs, capacity = struct.unpack('<I5I6I5', value, 3)
  if limit == given.limit and windowMs == given.windowMs and capacity == given.capacity then return asked end

  local terms = {}
  for name, each in pairs(given) do terms[name] = each end
  terms.limit, terms.windowMs, terms.capacity = limit, windowMs, capacity
  local record = newRecord(terms, batch)
  if not record.open(asked.key, value) then require('records/log-format-1').open(record, value, batch.now) end
  return record
end
