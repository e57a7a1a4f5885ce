-- The engine's part in lock-outs and blocks. While a key is locked, that overrules the findings.

if not lockedUntil then lockedUntil, lastLockMs, forgetAt, pending = 0, 0, 0, 0 end
if action == 'block' then lockedUntil = now + blockMs end
if refunds then pending = pending - provisional end
local took = outcome > 0 and 1 or 0
pending = max(0, min(pending, capacity - remaining - took * cost)) + took * provisional

local patienceMs = paced == 1 and 0 or max(0, maxWaitMs)
local locks = tries and firstLockMs > 0 and waitMs > patienceMs and pending == 0
local emptyMs = remaining > 0 and 0 or resetMs
if locks then
  lastLockMs = min(forgetAt > now and ceil(lastLockMs * lockFactor) or firstLockMs, maxLockMs)
  lockedUntil = now + max(lastLockMs, emptyMs)
  forgetAt = lockedUntil + (lockFactor > 1 and max(maxLockMs, windowMs) or 0)
end
local lockLifeMs = max(lockedUntil, forgetAt) - now
if exact == 1 or lockLifeMs > 0 or pending > 0 then lock = pack(LOCK, lockedUntil, lastLockMs, forgetAt, pending) end
lifeMs = max(lifeMs, lockLifeMs)

local lockedMs = lockedUntil - now
if lockedMs > 0 and not hopeless then
  outcome, remaining, stamp = locks and NEWLY_LOCKED or LOCKED, 0, lastLockMs
  resetMs, waitMs = max(lockedMs, emptyMs), max(lockedMs, waitMs)
end
