-- The twin of `decide` in stores/memory/engine.ts. Applies the charge to `value`, and notes what is to be written
-- and what the reply is to say. A value that is not one of ours counts as none.

local epoch, expiresAt, keptUntil, length, a, b, c, d, e, lockedUntil, lastLockMs, forgetAt, pending
local size = value and #value or 0
if size >= layoutSize and action ~= 'reset' then
  epoch, expiresAt, keptUntil, length, a, b, c, d, e = unpackAt(layout, value, AFTER_LABEL)
  list, listAt, skipped = value, layoutSize, layoutSize + length - size
  -- An exact log may be changed in place, so its list must not move: it always has a lock.
  if skipped == -LOCK_SIZE or exact == 1 then
    listAt, skipped = listAt + LOCK_SIZE, skipped + LOCK_SIZE
    lockedUntil, lastLockMs, forgetAt, pending = unpackAt(LOCK, value, layoutSize + 1)
  end
end
if not (epoch and expiresAt > now and expiresAt - now <= MAX_DURATION_MS and (skipped == 0 or exact == 1 and skipped > 0)) then
  epoch, keptUntil, list, listAt, skipped, lockedUntil, a, b, c, d, e = firstEpoch + index, 0, '', 0, 0, nil, 0, 0, 0, 0, 0
end

-- A rule takes its cells from a to e and puts them back. It refunds first if told to, and then steps.
local tries, refunds = mayTry, receiptEpoch == epoch
if lockedUntil and lockedUntil > now then tries = false end
added, delayMs = '', 0

INCLUDE('rules')

outcome = waitMs > 0 and LIMIT or tries and epoch or 0
local lock = ''
if lockedUntil or mayLock or exact == 1 then
  INCLUDE('lock')
  if exact == 1 then
    gaps = gaps or {}
    gaps[place] = skipped > 0 and { layoutSize + LOCK_SIZE, layoutSize + LOCK_SIZE + skipped }
  end
end

if lifeMs > 0 then
  if lifeMs > MAX_DURATION_MS then lifeMs = MAX_DURATION_MS end
  expiresAt, length = now + lifeMs, skipped + #list - listAt + #added
  if not busy or expiresAt > keptUntil then
    local keepMs = busy and lifeMs + (lifeMs - lifeMs % 16) / 16 or lifeMs
    keptUntil, lives[place] = now + keepMs, keepMs
  elseif not lives[place] then
    lives[place] = -size
  end
  local changed = pack(writeLayout, label, epoch, expiresAt, keptUntil, length, a, b, c, d, e)
  if length > 0 or lock ~= '' then changed = changed .. lock .. sub(list, listAt + 1) .. added end
  values[place] = changed
else
  values[place], lives[place] = false, 0
end

if hopeless then outcome = NEVER_FITS end
local n = 5 * index
numbers[n - 1] = outcome
numbers[n] = remaining
numbers[n + 1] = resetMs
numbers[n + 2] = outcome < 0 and waitMs or delayMs
numbers[n + 3] = stamp
