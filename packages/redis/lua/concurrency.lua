-- The twin of algorithms/concurrency.ts. So that a dead process frees its slots, the count is kept as a list
-- of leases, one for each process: owner, slots, since when, until when.

do
  local LEASE, RETRY_MS = '<dddd', 1000

  -- Drops the leases that have run out, and takes the caller's own off the list.
  local function open()
    local others, held, lastsUntil = '', 0, now
    local slots, since, endsAt = 0, now, now
    for at = 1, #list, 32 do
      local holder, count, from, to = unpackAt(LEASE, list, at)
      if to > now and holder == owner then
        slots, since, endsAt = count, from, to
      elseif to > now then
        others, held, lastsUntil = others .. sub(list, at, at + 31), held + count, max(lastsUntil, to)
      end
    end
    list = others
    return slots, since, endsAt, held, lastsUntil
  end

  rules.concurrency = {
    cells = '',

    step = function(mode)
      local slots, since, endsAt, held, lastsUntil = open()
      local fits = held + slots + cost <= limit
      if mode == 'take' and fits or mode == 'force' then slots, endsAt = slots + cost, now + leaseMs end
      -- The cost of a renewal is what the caller still holds, which makes up for any release that was lost.
      if mode == 'renew' then slots, endsAt = min(slots, cost), now + leaseMs end
      if slots > 0 then
        list, lastsUntil = list .. pack(LEASE, owner, slots, since, endsAt), max(lastsUntil, endsAt)
      end
      waitMs = fits and 0 or RETRY_MS
      remaining, resetMs, lifeMs, stamp = limit - held - slots, 0, lastsUntil - now, since
    end,

    refund = function(leasedSince)
      local slots, since, endsAt = open()
      if since == leasedSince then slots = slots - cost end
      if slots > 0 then list = list .. pack(LEASE, owner, slots, since, endsAt) end
    end,
  }
end
