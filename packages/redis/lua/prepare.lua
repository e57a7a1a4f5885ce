-- The twin of `prepare` in engine/transact.ts: what an op does to a record before its rule looks at it.

local LATEST = math.huge

-- Returns the mode in which the rule is to step.
return function(record, now, allFit)
  local terms, lock = record.terms, record.lock
  local kind, rule = terms.kind, require(terms.rule)
  if kind == 'consume' and allFit then
    return terms.dryRun and 'force' or lock and require('lock').refuses(record, now) and 'look' or record.mode
  elseif kind == 'force' then
    return 'force'
  elseif kind == 'refund' and terms.epoch == record.epoch then
    if terms.closes and lock then lock.pending = lock.pending - 1 end
    rule.refund(record, terms, now, terms.stamp)
  elseif kind == 'credit' then
    rule.refund(record, terms, now, LATEST)
  elseif kind == 'renew' and rule.renew then
    rule.renew(record, terms, now)
  elseif kind == 'reset' then
    record.open(record.key, false, 0)
    -- Whatever the key holds is to go.
    record.keptUntil = math.huge
  elseif kind == 'block' then
    record.lock = lock or require('lock').new(0)
    require('lock').block(record.lock, now + terms.forMs)
  elseif kind == 'unblock' and lock then
    record.lock = require('lock').new(lock.pending)
    record.lock.bookings = lock.bookings
  end
  return 'look'
end
