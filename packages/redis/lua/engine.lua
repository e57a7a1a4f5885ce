-- The twin of engine/transact.ts: the same steps in the same order. A rule does the arithmetic, and its layout
-- turns a stored value into a record and back.

local read = require('storage').read
local MAX_DURATION_MS, EPOCHS = 3155760000000, 2 ^ 29

-- Opens the record of a charge, with a new life if the last one is over. Returns the terms that hold for it.
local function open(batch, index, terms, now)
  local record, layout = terms.record, terms.layout
  local key, value = (layout.readStart and terms.exact and layout.readStart or read)(batch.keysBefore + index)
  record.key = key
  if not (value and layout.open(record, value, terms, now)) or terms.kind == 'reset' then
    layout.clear(record)
    record.epoch, record.lock = (batch.id * 1009 + index) % EPOCHS + 1, nil
    record.stored = value and terms.kind == 'reset'
    if not (batch.oldKeysBefore and layout.older and terms.kind ~= 'reset') then return terms end
    value = select(2, read(batch.oldKeysBefore + index))
    if not (value and require(layout.older).open(record, value, terms, now)) then return terms end
  end
  record.stored = true
  return terms.onRecordedAmounts and require('amounts')(record, value, terms) or terms
end

-- Whether this charge lets the others of its request be taken.
local function fits(terms, now)
  if terms.dryRun then return true end
  local record = terms.record
  if terms.neverFits or record.lock and record.lock.lockedUntil > now then return false end
  return terms.rule.step(record, terms, now, 'look') == 0
end

-- Returns a receipt's epoch (0 if nothing was taken) and stamp, the figures, and details if there are any.
local function decide(terms, now, allFit)
  local record, kind = terms.record, terms.kind
  local mode, tries = 'look', false
  if kind == 'consume' then
    tries = not (terms.neverFits or record.lock and record.lock.lockedUntil > now)
    if allFit then mode = terms.dryRun and 'force' or tries and 'take' or 'look' end
  elseif kind == 'force' then
    mode = 'force'
  elseif kind ~= 'peek' then
    require('prepare')(record, terms, now)
  end

  local waitMs, used, resetMs, lifeMs, stamp, delayMs = terms.rule.step(record, terms, now, mode)
  local took = mode == 'take' and waitMs == 0 or mode == 'force' and kind == 'consume'
  local details
  if waitMs > 0 or delayMs or record.lock or terms.provisional or terms.recorded then
    details = { waitMs = waitMs, delayMs = delayMs or 0, used = used, resetMs = resetMs, lifeMs = lifeMs }
    if record.lock or terms.lockout then require('lock').update(record, terms, now, details, tries, took) end
    resetMs, lifeMs = details.resetMs, details.lifeMs
  end

  if lifeMs > MAX_DURATION_MS then lifeMs = MAX_DURATION_MS end
  if lifeMs > 0 then
    terms.layout.save(record, terms, now, lifeMs)
  elseif record.stored then
    redis.call('DEL', record.key)
  end
  return took and record.epoch or 0, stamp, used, resetMs, lifeMs, details
end

-- Applies the batch's ops in order, adding to the `size` numbers in `reply`: four for each charge, and after all
-- those, nine for each that has details. Returns the new size, and the longest life of a record.
return function(batch, reply, size)
  local now, allTerms, order = batch.now, batch.terms, batch.order
  local detailsAt, longestMs = size + 4 * batch.count, 0
  local opened, first, last, allFit = nil, 0, 0, true
  for index = 1, batch.count do
    local terms = allTerms[order and order[index] or 1]
    if index > last and not terms.charges then
      terms, allFit = open(batch, index, terms, now), true
    else
      if index > last then
        opened, first, last, allFit = opened or {}, index - 1, index - 1 + terms.charges, terms.kind == 'consume'
        for each = index, last do
          opened[each - first] = open(batch, each, allTerms[order[each]], now)
          allFit = allFit and fits(opened[each - first], now)
        end
      end
      terms = opened[index - first]
    end

    local epoch, stamp, used, resetMs, lifeMs, details = decide(terms, now, allFit)
    reply[size + 1], reply[size + 2], reply[size + 3], reply[size + 4] = epoch, stamp, used, resetMs
    size = size + 4
    if lifeMs > longestMs then longestMs = lifeMs end
    if details then detailsAt = require('details')(reply, detailsAt, index, details, terms) end
  end
  return detailsAt, longestMs
end
