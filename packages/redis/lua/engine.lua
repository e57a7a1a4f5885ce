-- The twin of engine/transact.ts: the same steps in the same order. A charge has a key and `terms`, which hold its
-- op, its limit and its cost under the names in src/terms.ts. A rule does the arithmetic, on a record that its
-- layout reads from a stored value and turns back into bytes.

local MAX_DURATION_MS = 3155760000000

local newRecord = require('record')

-- Applies the batch's ops in order, adding to the `size` numbers in `reply`: four for each charge, and after all
-- those, the details of any that has some. Returns the new size, and the longest life of a record.
return function(batch, firstTerms, reply, size)
  local KEYS, call = KEYS, redis.call
  local now, keysBefore, values = batch.now, batch.keysBefore, batch.values
  local allTerms, order = batch.settings.terms, batch.settings.order
  if allTerms then allTerms[1] = firstTerms end
  local decimals, detailsAt, longestMs = {}, size + 4 * batch.count, 0
  local allFit, lastOfOp = true, 0
  -- Most charges have the terms of the one before, so what follows from those is kept at hand.
  local lastTerms, record, open, step, save, usualMode, detailed

  for nth = 1, batch.count do
    local terms = firstTerms
    if order then
      terms = allTerms[order[nth]]
      if nth > lastOfOp then
        allFit = true
        if terms.charges then allFit, lastOfOp = require('all-or-none')(batch, nth) end
      end
    end
    local key, value = KEYS[keysBefore + nth], values[keysBefore + nth]
    if value == nil then value = require('fetch')(key, terms) end
    if terms ~= lastTerms then
      if terms.onRecordedAmounts then terms = require('amounts')(terms, batch, key, value, nth) end
      lastTerms, record = terms, terms.record or newRecord(terms, batch)
      open, step, save, usualMode, detailed = record.open, record.step, record.save, record.mode, record.detailed
    end

    open(key, value, nth)
    local mode, lock = usualMode, record.lock
    if mode ~= 'take' or lock or not allFit then mode = require('prepare')(record, now, allFit) end
    local waitMs, used, resetMs, lifeMs, stamp, delayMs = step(record, terms, now, mode)
    local took = mode == 'take' and waitMs == 0
    if not took or lock or detailed then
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
      local bytes, offset, keepMs = save(lifeMs)
      if bytes then
        -- Redis is slow to turn a number into an argument, and a batch uses the same few again and again.
        local number = offset or keepMs + batch.spareMs
        local decimal = decimals[number]
        if not decimal then
          decimal = string.format('%d', number)
          decimals[number] = decimal
        end
        if offset then
          call('SETRANGE', key, decimal, bytes)
        else
          call('SET', key, bytes, 'PX', decimal)
        end
      end
    elseif record.keptUntil > 0 then
      call('DEL', key)
    end
  end
  return detailsAt, longestMs
end
