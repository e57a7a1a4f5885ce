-- Amounts that were chosen for an earlier request, or for none, must not age a record made under others.
-- Returns a copy of the terms, with the amounts of the key's last use if it has a record. The twin of
-- `onRecordedAmounts` in engine/transact.ts.

local newRecord = require('record')

return function(given, batch, key, value, nth)
  local record = given.record or newRecord(given, batch)
  local live = given.kind ~= 'reset' and record.open(key, value, nth)
  local terms = {}
  for name, each in pairs(given) do terms[name] = each end
  if live then terms.limit, terms.windowMs, terms.capacity = struct.unpack('<I5I6I5', live, 3) end
  if terms.limit ~= given.limit or terms.windowMs ~= given.windowMs or terms.capacity ~= given.capacity then
    terms.record, terms.shape = nil, nil
  end
  return terms
end
