-- The twin of `prepare` in engine/transact.ts: what an op does to a record before its rule looks at it.

local LATEST = math.huge

return function(record, terms, now)
  local kind, lock = terms.kind, record.lock
  if kind == 'refund' and terms.epoch == record.epoch then
    if terms.closes and lock then lock.pending = lock.pending - 1 end
    terms.rule.refund(record, terms, now, terms.stamp)
  elseif kind == 'credit' then
    terms.rule.refund(record, terms, now, LATEST)
  elseif kind == 'renew' and terms.rule.renew then
    terms.rule.renew(record, terms, now)
  elseif kind == 'block' then
    record.lock = lock or require('lock').new(0)
    require('lock').block(record.lock, now + terms.forMs)
  elseif kind == 'unblock' and lock then
    record.lock = require('lock').new(lock.pending)
  end
end
