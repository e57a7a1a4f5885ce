-- For an op with several charges: the twin of the first half of `transact` in engine/transact.ts.

-- Whether this charge lets the others of its request be taken.
local function fits(record, now)
  local terms, lock = record.terms, record.lock
  if terms.dryRun then return true end
  if record.mode ~= 'take' or lock and lock.lockedUntil > now then return false end
  return record.step(record, terms, now, 'look') == 0
end

-- Opens the records of the op that begins at the batch's charge `first`. Returns them from the last to the first,
-- whether all fit, and the number of the last charge.
return function(batch, first, open, seen)
  local allTerms, order, keysBefore = batch.settings.terms, batch.settings.order, batch.keysBefore
  local last = first + math.floor(allTerms[order[first]].charges) - 1
  local records, allFit = { false, false, false }, true
  for nth = first, last do
    local place = keysBefore + nth
    local record = open(batch, nth, KEYS[place], batch.values[place], allTerms[order[nth]], seen)
    records[last - nth + 1], allFit = record, allFit and fits(record, batch.now)
  end
  return records, allFit, last
end
