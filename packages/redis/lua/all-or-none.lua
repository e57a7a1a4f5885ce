-- For an op with several charges: the twin of the first half of `transact` in engine/transact.ts.

local BYTES = 6

local newRecord = require('record')

-- Whether this charge lets the others of its request be taken.
local function fits(record, now)
  local terms, lock = record.terms, record.lock
  if terms.dryRun then return true end
  if record.mode ~= 'take' or lock and require('lock').refuses(record, now) then return false end
  return record.step(record, terms, now, 'look') == 0
end

-- For the op that begins at the batch's charge `first`: whether all its charges fit, and the number of the last.
-- If they do, a third result holds what `quickWayFor` in charges.lua has already decided, by charge number.
return function(batch, first, quickWayFor)
  local allTerms, order, keysBefore = batch.settings.terms, batch.settings.order, batch.keysBefore
  local last = first + math.floor(allTerms[order[first]].charges) - 1
  if allTerms[order[first]].kind ~= 'consume' then return false, last end
  local found = {}
  for nth = first, last do
    local terms, key, value = allTerms[order[nth]], KEYS[keysBefore + nth], batch.values[keysBefore + nth]
    if value == nil then
      value = require('fetch')(key, terms)
      batch.values[keysBefore + nth] = value
    end
    local quickWay = terms.quickWay or quickWayFor(terms, batch)
    local quick = quickWay and { quickWay(value, nth) }
    if quick and quick[BYTES] then
      found[nth] = quick
    else
      local record = terms.record or newRecord(terms, batch)
      record.open(key, value, nth)
      if not fits(record, batch.now) then return false, last end
    end
  end
  return true, last, found
end
