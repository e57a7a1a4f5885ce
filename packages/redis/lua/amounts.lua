-- Amounts that were chosen for an earlier request, or for none, must not age a record made under others.
-- Returns the terms with the amounts in the label of `value`, and moves the open record to them.
return function(record, value, asked)
  local _, limit, windowMs, capacity = struct.unpack('<HI5I6I5', value)
  if limit == asked.limit and windowMs == asked.windowMs and capacity == asked.capacity then return asked end
  local terms = require('terms')(asked.text, asked.occasion, { limit, windowMs, capacity })
  local wanted = terms.record.wanted
  for field, each in pairs(record) do terms.record[field] = each end
  terms.record.wanted, terms.record.room, terms.recorded = wanted, false, true
  return terms
end
