-- The twin of engine/transact.ts: the same steps in the same order. A charge has a key and `terms`, which hold its
-- op, its limit and its cost under the names in src/terms.ts. A rule does the arithmetic, on a record that its
-- layout reads from a stored value and turns back into bytes.

local MAX_DURATION_MS, EPOCHS = 3155760000000, 536870912

local newRecord = require('record')

-- Opens the record of the batch's nth charge, with a new life if the last one is over. `seen` has the keys that
-- earlier charges may have changed.
local function open(batch, nth, key, value, terms, seen)
  local record = terms.record or newRecord(terms, batch)
  if value == nil or seen[key] then value = require('fetch')(key, terms) end
  seen[key] = true
  if not record.open(key, value) then
    record.epoch = (batch.id * 1009 + nth) % EPOCHS + 1
    if terms.hasOldKey then value = require('records/log-format-1').copy(record, batch, nth) end
  end
  if terms.onRecordedAmounts then return require('amounts')(record, value, batch) end
  return record
end

-- Applies the batch's ops in order, adding to the `size` numbers in `reply`: four for each charge, and after all
-- those, the details of any that has some. Returns the new size, and the longest life of a record.
return function(batch, terms, reply, size)
  local KEYS, call = KEYS, redis.call
  local now, keysBefore, values, order = batch.now, batch.keysBefore, batch.values, batch.settings.order
  local allTerms = batch.settings.terms
  if allTerms then allTerms[1] = terms end
  local seen, decimals, detailsAt, longestMs = {}, {}, size + 4 * batch.count, 0
  local several, allFit, lastOfOp = nil, true, 0

  for nth = 1, batch.count do
    local key, record = KEYS[keysBefore + nth]
    if order then terms = allTerms[order[nth]] end
    if order and nth > lastOfOp and terms.charges then
      several, allFit, lastOfOp = require('all-or-none')(batch, nth, open, seen)
    end
    if nth <= lastOfOp then
      record = several[lastOfOp - nth + 1]
    else
      record, allFit = open(batch, nth, key, values[keysBefore + nth], terms, seen), true
    end

    local mode, lock = record.mode, record.lock
    if mode ~= 'take' or lock or not allFit then mode = require('prepare')(record, now, allFit) end
    local waitMs, used, resetMs, lifeMs, stamp, delayMs = record.step(record, record.terms, now, mode)
    local took = mode == 'take' and waitMs == 0
    if not took or lock or record.detailed then
      took = took or mode == 'force'
      detailsAt, resetMs, lifeMs =
        require('details')(reply, detailsAt, nth, record, now, took, waitMs, used, resetMs, lifeMs, delayMs)
    end
    reply[size + 1], reply[size + 2] = took and record.epoch or 0, stamp
    reply[size + 3], reply[size + 4] = used, resetMs
    size = size + 4

    if lifeMs > 0 then
      if lifeMs > MAX_DURATION_MS then lifeMs = MAX_DURATION_MS end
      if lifeMs > longestMs then longestMs = lifeMs end
      -- A layout gives bytes to write at an offset, or a whole value and how long to keep it, or nothing.
      local bytes, offset, keepMs = record.save(lifeMs)
      if bytes then
        -- Redis is slow to turn a number into an argument, and a batch uses the same few again and again.
        local number = offset or keepMs + batch.spareMs
        local decimal = decimals[number]
        if not decimal then
          decimal = string.format('%d', number)
          decimals[number] = decimal
        end
        if offset then call('SETRANGE', key, decimal, bytes) else call('SET', key, bytes, 'PX', decimal) end
      end
    elseif record.keptUntil > 0 then
      call('DEL', key)
    end
  end
  return detailsAt, longestMs
end
