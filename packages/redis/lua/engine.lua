-- The twin of `decide` in stores/memory/engine.ts. Applies `action` to `value`, which is then to last for lifeMs,
-- and sets `part` and `admitted`. A value that is not one of ours counts as none.

local MAX_DURATION_MS = 3155760000000
local mark, epoch, expiresAt, length, _, a, b, c, d, e, f, g
local lockedUntil, lastLockMs, forgetAt, pending = 0, 0, 0, 0
local known = value and action ~= 'reset' and #value >= layoutSize
if known then
  mark, epoch, expiresAt, length, _, a, b, c, d, e, f, g = unpackAt(layout, value)
  list, listAt = value, mark == WITH_LOCK and layoutSize + LOCK_SIZE or layoutSize
  skipped = listAt + length - #value
  known = (mark == PLAIN or mark == WITH_LOCK) and expiresAt > now and expiresAt <= now + MAX_DURATION_MS
    and (skipped == 0 or exact == 1 and skipped > 0)
end
if not known then
  epoch, list, listAt, skipped, a, b, c, d, e, f, g = newEpoch, '', 0, 0, 0, 0, 0, 0, 0, 0, 0
elseif mark == WITH_LOCK then
  lockedUntil, lastLockMs, forgetAt, pending = unpackAt(LOCK, value, layoutSize + 1)
end

-- A rule takes its cells from a to g and puts them back. It refunds first if told to, and then steps.
local hopeless = cost > capacity or capacity == 0
local tries = action == 'consume' and not hopeless and lockedUntil <= now
local forces, refunds = action == 'force', action == 'refund' and receiptEpoch == epoch
added, delayMs = '', 0

INCLUDE('rules')

-- An exact log may be changed in place, so its list must not move: it always has a lock.
local hasLock, locks = exact == 1, false
if mark == WITH_LOCK or firstLockMs > 0 or action == 'block' then
  if action == 'block' then lockedUntil = now + blockMs end
  if refunds then pending = pending - provisional end
  local took = tries and waitMs == 0 and 1 or 0
  pending = max(0, min(pending, capacity - remaining - took * cost)) + took * provisional
  local patienceMs = paced == 1 and 0 or max(0, maxWaitMs)
  locks = tries and firstLockMs > 0 and waitMs > patienceMs and pending == 0
  if locks then
    lastLockMs = min(forgetAt > now and ceil(lastLockMs * lockFactor) or firstLockMs, maxLockMs)
    lockedUntil = now + max(lastLockMs, remaining > 0 and 0 or resetMs)
    forgetAt = lockedUntil + (lockFactor > 1 and max(maxLockMs, windowMs) or 0)
  end
  local lockLifeMs = max(lockedUntil, forgetAt) - now
  hasLock = hasLock or lockLifeMs > 0 or pending > 0
  lifeMs = max(lifeMs, lockLifeMs)
end

if lifeMs > MAX_DURATION_MS then lifeMs = MAX_DURATION_MS end
length = skipped + #list - listAt + #added
value = lifeMs > 0 and pack(layout, hasLock and WITH_LOCK or PLAIN, epoch, now + lifeMs, length, amounts, a, b, c, d, e, f, g)
if value and (hasLock or length > 0) then
  value = value .. (hasLock and pack(LOCK, lockedUntil, lastLockMs, forgetAt, pending) or '') .. sub(list, listAt + 1) .. added
end

local PART, ADMITTED, LIMIT, LOCKED, NEWLY_LOCKED, NEVER_FITS = '<BI4dddd', 0, 1, 2, 3, 4
local left = remaining > 0 and remaining or 0
if hopeless then
  part = pack(PART, NEVER_FITS, 0, left, resetMs, 0, 0)
elseif lockedUntil > now then
  local lockedMs = lockedUntil - now
  local growsMs = max(lockedMs, left > 0 and 0 or resetMs)
  part = pack(PART, locks and NEWLY_LOCKED or LOCKED, 0, 0, growsMs, max(lockedMs, waitMs), lastLockMs)
elseif waitMs > 0 then
  part = pack(PART, LIMIT, 0, left, resetMs, waitMs, 0)
else
  admitted, part = true, pack(PART, ADMITTED, tries and epoch or 0, left, resetMs, delayMs, stamp)
end
