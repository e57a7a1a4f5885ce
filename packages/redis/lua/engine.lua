-- The twin of `decide` in engine/transact.ts: the same steps in the same order. A rule does the arithmetic, on a
-- record that its layout (in records/) reads from a stored value and turns back into bytes. charges.lua calls this
-- for every charge that a rule's quick way does not take.

local MAX_DURATION_MS = 3155760000000

local newRecord = require('record')

-- Decides the batch's nth charge, and adds any details to a reply of `size` numbers. Returns the new size, the
-- receipt's epoch (0 if nothing was taken) and stamp, the use, the reset, the record's life, and what to write.
return function(batch, nth, terms, key, value, allFit, reply, size)
  if terms.onRecordedAmounts then terms = require('amounts')(terms, batch, key, value, nth) end
  local now, record = batch.now, terms.record or newRecord(terms, batch)
  record.open(key, value, nth)

  local mode, lock = record.mode, record.lock
  if mode ~= 'take' or lock or not allFit then mode = require('prepare')(record, now, allFit) end
  local waitMs, used, resetMs, lifeMs, stamp, delayMs = record.step(record, terms, now, mode)
  local took = mode == 'take' and waitMs == 0
  if not took or lock or record.detailed then
    took = took or mode == 'force'
    size, resetMs, lifeMs =
      require('details')(reply, size, nth, record, now, took, waitMs, used, resetMs, lifeMs, delayMs)
  elseif delayMs then
    -- Details that are only a delay have a short form.
    reply[size + 1], reply[size + 2], size = -nth, delayMs, size + 2
  end

  local epoch = took and record.epoch or 0
  if lifeMs > MAX_DURATION_MS then lifeMs = MAX_DURATION_MS end
  if lifeMs > 0 then return size, epoch, stamp, used, resetMs, lifeMs, record.save(lifeMs) end
  if record.keptUntil > 0 then redis.call('DEL', key) end
  return size, epoch, stamp, used, resetMs, 0
end
