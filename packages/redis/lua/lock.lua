-- The twin of engine/lock.ts, and of `updateLock` in engine/transact.ts.

local max, min = math.max, math.min
local FORMAT = '<dddd'

local function new(pending)
  return { lockedUntil = 0, manual = false, lastMs = 0, forgetAt = 0, pending = pending }
end

local function block(lock, lockedUntil)
  if lockedUntil > lock.lockedUntil then lock.lockedUntil, lock.manual = lockedUntil, true end
end

local function lockOut(lock, terms, now, emptyMs)
  local lockout = terms.lockout
  local lengthMs = lock.forgetAt > now and math.ceil(lock.lastMs * lockout.factor) or lockout.firstMs
  lock.lastMs = min(lengthMs, lockout.maxMs)
  lock.lockedUntil, lock.manual = now + max(lock.lastMs, emptyMs), false
  lock.forgetAt = lock.lockedUntil + (lockout.factor > 1 and max(lockout.maxMs, terms.windowMs) or 0)
end

-- The time at which its block, its memory of lock-outs and its bookings have all ended.
local function endOf(lock)
  local endsAt = max(lock.lockedUntil, lock.forgetAt)
  for _, booking in ipairs(lock.bookings or {}) do endsAt = max(endsAt, booking.endsAt) end
  return endsAt
end

-- Whether the lock refuses a charge whatever its rule says.
local function refuses(record, now)
  local lock = record.lock
  return lock.lockedUntil > now or lock.bookings and require('bookings').bookedMs(record, now) > 0
end

-- Counts open provisional charges, and starts a lock-out if the caller will not wait and none is open. While the
-- key is locked, that lengthens the waits in `found`.
local function update(record, terms, now, found, took)
  local lock = record.lock or new(0)
  local bookedMs = lock.bookings and not took and require('bookings').bookedMs(record, now) or 0
  if lock.bookings or terms.units then lock.bookings = require('bookings').after(lock.bookings, terms, now, took) end
  local attempts = terms.kind == 'consume'
  local tries = attempts and terms.cost <= terms.capacity and terms.capacity > 0 and lock.lockedUntil <= now
  local usedBefore = found.used - (took and terms.cost or 0)
  lock.pending = max(0, min(lock.pending, usedBefore)) + (took and terms.provisional and 1 or 0)

  local emptyMs = found.used < terms.capacity and 0 or found.resetMs
  local impatient = tries and found.waitMs > (not terms.paced and terms.patienceMs or 0)
  if impatient and terms.lockout and lock.pending == 0 then
    lockOut(lock, terms, now, emptyMs)
    found.lockoutMs = lock.lastMs
  end
  if lock.lockedUntil > now then
    found.blockedMs, found.manual = lock.lockedUntil - now, lock.manual
    found.waitMs = max(found.blockedMs, found.waitMs)
    if not terms.forUsage then found.resetMs = max(found.blockedMs, emptyMs) end
  end
  found.waitMs = max(found.waitMs, bookedMs)
  local lockLifeMs = endOf(lock) - now
  found.lifeMs = max(found.lifeMs, lockLifeMs)
  record.lock = (lockLifeMs > 0 or lock.pending > 0) and lock or false
end

-- Format 1 has no room for `manual`, so half a millisecond on `lastMs` stands for it.
local function encode(lock)
  if not lock then return struct.pack(FORMAT, 0, 0, 0, 0) end
  local marked = lock.lastMs + (lock.manual and lock.lastMs > 0 and 0.5 or 0)
  return struct.pack(FORMAT, lock.lockedUntil, marked, lock.forgetAt, lock.pending)
end

local function decode(value, offset)
  local lockedUntil, marked, forgetAt, pending = struct.unpack(FORMAT, value, offset + 1)
  if lockedUntil == 0 and forgetAt == 0 and pending == 0 then return nil end
  local lastMs = marked - marked % 1
  local manual = lastMs == 0 or lastMs < marked
  return { lockedUntil = lockedUntil, manual = manual, lastMs = lastMs, forgetAt = forgetAt, pending = pending }
end

return {
  new = new, block = block, endOf = endOf, refuses = refuses, update = update, encode = encode, decode = decode,
}
