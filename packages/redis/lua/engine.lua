-- Applies one charge to one value. docs/redis-format.md describes the bytes.

-- A value is this header, the rule's cells, a lock if its mark says so, and the rule's list.
local HEADER, PLAIN, WITH_LOCK, LOCK, LOCK_SIZE = '<HI4dI4c16', 0xF5A1, 0xF5A2, '<dddd', 32
local MAX_DURATION_MS = 3155760000000
local ADMITTED, LIMIT, LOCKED, NEWLY_LOCKED, NEVER_FITS = 0, 1, 2, 3, 4
local PART = '<BI4dddd'

-- The rest of the charge. firstLockMs is 0 if the limit has no lock-out.
local rule, provisional, firstLockMs, maxLockMs, lockFactor, blockMs, receiptEpoch, receiptStamp, amounts

-- The twin of `decide` in stores/memory/engine.ts. Returns the outcome, its bytes for the reply, and the new
-- value, which is to last for lifeMs. Raises an error if `value` is not one of ours.
local function decide(action, value, newEpoch)
  local format = rule.format
  local mark, epoch, expiresAt, length, _, a, b, c, d, e, f, g, h
  local lockedUntil, lastLockMs, forgetAt, pending = 0, 0, 0, 0
  if value and action ~= 'reset' then mark, epoch, expiresAt, length, _, a, b, c, d, e, f, g, h = unpackAt(format, value) end
  if (mark == PLAIN or mark == WITH_LOCK) and expiresAt > now and expiresAt <= now + MAX_DURATION_MS then
    listAt = rule.size
    if mark == WITH_LOCK then
      lockedUntil, lastLockMs, forgetAt, pending = unpackAt(LOCK, value, listAt + 1)
      listAt = listAt + LOCK_SIZE
    end
    list = length == 0 and '' or sub(value, listAt + 1)
    skipped = length - #list
    if skipped < 0 or skipped > 0 and exact == 0 then error('wrong length') end
  else
    epoch, list, skipped, a, b, c, d, e, f, g, h = newEpoch, '', 0, 0, 0, 0, 0, 0, 0, 0, 0
  end

  local mode = 'look'
  local hopeless = cost > capacity or capacity == 0
  if action == 'consume' then
    if not hopeless and lockedUntil <= now then mode = 'take' end
  elseif action == 'force' or action == 'renew' then
    mode = action
  elseif action == 'block' then
    lockedUntil = now + blockMs
  elseif action == 'refund' and receiptEpoch == epoch then
    a, b, c, d, e, f, g, h = rule.refund(receiptStamp, a, b, c, d, e, f, g, h)
    pending = pending - provisional
  end
  delayMs = 0
  a, b, c, d, e, f, g, h = rule.step(mode, a, b, c, d, e, f, g, h)

  -- An exact log may be changed in place, so its list must not move: it always has a lock.
  local lock, locks = exact == 1, false
  if mark == WITH_LOCK or firstLockMs > 0 or action == 'block' then
    local took = mode == 'take' and waitMs == 0 and 1 or 0
    pending = max(0, min(pending, capacity - remaining - took * cost)) + took * provisional
    local patienceMs = paced == 1 and 0 or max(0, maxWaitMs)
    locks = mode == 'take' and firstLockMs > 0 and waitMs > patienceMs and pending == 0
    if locks then
      lastLockMs = min(forgetAt > now and ceil(lastLockMs * lockFactor) or firstLockMs, maxLockMs)
      lockedUntil = now + max(lastLockMs, remaining > 0 and 0 or resetMs)
      forgetAt = lockedUntil + (lockFactor > 1 and max(maxLockMs, windowMs) or 0)
    end
    local lockLifeMs = max(lockedUntil, forgetAt) - now
    lock = lock or lockLifeMs > 0 or pending > 0
    lifeMs = max(lifeMs, lockLifeMs)
  end

  if lifeMs > MAX_DURATION_MS then lifeMs = MAX_DURATION_MS end
  value = lifeMs > 0
    and pack(format, lock and WITH_LOCK or PLAIN, epoch, now + lifeMs, skipped + #list, amounts, a, b, c, d, e, f, g, h)
      .. (lock and pack(LOCK, lockedUntil, lastLockMs, forgetAt, pending) or '') .. list

  local left = remaining > 0 and remaining or 0
  if hopeless then return NEVER_FITS, pack(PART, NEVER_FITS, 0, left, resetMs, 0, 0), value end
  if lockedUntil > now then
    local outcome, lockedMs = locks and NEWLY_LOCKED or LOCKED, lockedUntil - now
    local growsMs = max(lockedMs, left > 0 and 0 or resetMs)
    return outcome, pack(PART, outcome, 0, 0, growsMs, max(lockedMs, waitMs), lastLockMs), value
  end
  if waitMs > 0 then return LIMIT, pack(PART, LIMIT, 0, left, resetMs, waitMs, 0), value end
  return ADMITTED, pack(PART, ADMITTED, mode == 'take' and epoch or 0, left, resetMs, delayMs, stamp), value
end
