-- The twin of algorithms/concurrency.ts. So that a dead process frees its slots, the count is kept as a list
-- of leases, one for each process: its owner, its slots, since when, and until when.

local LEASE, LEASE_SIZE, RETRY_MS = '<dddd', 32, 1000
local slots, since, endsAt, others, lastsUntil = 0, now, now, 0, now
for from = listAt + 1, #list, LEASE_SIZE do
  local holder, holds, holdsSince, holdsUntil = unpackAt(LEASE, list, from)
  if holdsUntil > now and holder == owner then
    slots, since, endsAt = holds, holdsSince, holdsUntil
  elseif holdsUntil > now then
    added, others, lastsUntil = added .. sub(list, from, from + LEASE_SIZE - 1), others + holds, max(lastsUntil, holdsUntil)
  end
end
list, listAt = '', 0
if refunds and since == receiptStamp then slots = max(0, slots - cost) end

local fits = others + slots + cost <= limit
if tries and fits or forces then slots, endsAt = slots + cost, now + leaseMs end
-- The cost of a renewal is what the caller still holds, which makes up for any release that was lost.
if action == 'renew' then slots, endsAt = min(slots, cost), now + leaseMs end
if slots > 0 then added, lastsUntil = added .. pack(LEASE, owner, slots, since, endsAt), max(lastsUntil, endsAt) end
waitMs = fits and 0 or RETRY_MS
remaining, resetMs, lifeMs, stamp = limit - others - slots, 0, lastsUntil - now, since
