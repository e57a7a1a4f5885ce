-- The twin of algorithms/bucket.ts.

do
  local owed, credit, rate

  local function refill(wasOwed, gained)
    local tokens = floor(gained / windowMs)
    if tokens >= wasOwed then owed, credit = 0, 0 else owed, credit = wasOwed - tokens, gained - tokens * windowMs end
  end

  local function advance(wasOwed, wasCredit, updatedAt)
    rate = limit > 1 and limit or 1
    refill(wasOwed, wasCredit + (now - updatedAt) * rate)
  end

  -- Until no more than `target` tokens are owed.
  local function untilMs(target)
    return owed <= target and 0 or ceil(((owed - target) * windowMs - credit) / rate)
  end

  rules.bucket = {
    cells = 'ddd',

    step = function(mode, wasOwed, wasCredit, updatedAt)
      advance(wasOwed, wasCredit, updatedAt)
      waitMs = untilMs(capacity - cost)
      if paced == 1 then
        delayMs = untilMs(0)
        if maxWaitMs >= 0 then waitMs = max(waitMs, delayMs - maxWaitMs) end
      end
      if mode == 'take' and waitMs == 0 or mode == 'force' then owed = owed + cost end
      remaining = capacity - owed
      resetMs = owed == 0 and 0 or untilMs(min(owed, capacity) - 1)
      lifeMs = untilMs(0)
      stamp = now + lifeMs
      return owed, credit, now
    end,

    refund = function(drainedAt, wasOwed, wasCredit, updatedAt)
      advance(wasOwed, wasCredit, updatedAt)
      local leftMs = drainedAt - now
      if leftMs > 0 and (paced == 0 or leftMs == untilMs(0)) then
        refill(owed, credit + min(cost * windowMs, leftMs * rate))
      end
      return owed, credit, now
    end,
  }
end
