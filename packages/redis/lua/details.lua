-- Finishes a charge that was not simply taken. It brings the key's lock up to date, and adds nine numbers to a
-- reply of `size`. Returns the new size, and the resetMs and lifeMs that hold with the lock.
return function(reply, size, nth, record, now, took, waitMs, used, resetMs, lifeMs, delayMs)
  local terms, blockedMs, manual, lockoutMs = record.terms, 0, 0, 0
  if record.lock or terms.lockout or terms.units then
    local found = { waitMs = waitMs, used = used, resetMs = resetMs, lifeMs = lifeMs }
    require('lock').update(record, terms, now, found, took)
    waitMs, resetMs, lifeMs = found.waitMs, found.resetMs, found.lifeMs
    blockedMs, manual, lockoutMs = found.blockedMs or 0, found.manual and 1 or 0, found.lockoutMs or 0
  end
  reply[size + 1], reply[size + 2], reply[size + 3] = nth, waitMs, delayMs or 0
  reply[size + 4], reply[size + 5], reply[size + 6] = blockedMs, manual, lockoutMs
  reply[size + 7], reply[size + 8], reply[size + 9] = terms.limit, terms.windowMs, terms.capacity
  return size + 9, resetMs, lifeMs
end
