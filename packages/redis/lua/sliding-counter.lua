-- The twin of algorithms/sliding-counter.ts.

do
  -- Until the estimate, now above `target`, has fallen to it.
  local function untilMs(target, current, previous, leftMs)
    if target < 0 then return leftMs + windowMs end
    if current <= target then return leftMs - floor((target - current) * windowMs / previous) end
    return leftMs + windowMs - floor(target * windowMs / current)
  end

  rules['sliding-counter'] = {
    cells = 'ddd',

    step = function(mode, startedAt, current, previous)
      local passed = floor((now - startedAt) / windowMs)
      if passed ~= 0 then
        startedAt, current, previous = startedAt + passed * windowMs, 0, passed == 1 and current or 0
      end
      if current + previous == 0 then startedAt = now - now % windowMs end
      local leftMs = startedAt + windowMs - now
      local weighted = ceil(previous * leftMs / windowMs)

      local fits = weighted + current + cost <= limit
      waitMs = fits and 0 or untilMs(limit - cost, current, previous, leftMs)
      if mode == 'take' and fits or mode == 'force' then current = current + cost end
      local used = weighted + current
      remaining, stamp = limit - used, now
      resetMs = used == 0 and 0 or untilMs(min(used, limit) - 1, current, previous, leftMs)
      lifeMs = current > 0 and leftMs + windowMs or previous > 0 and leftMs or 0
      return startedAt, current, previous
    end,

    refund = function(chargedAt, startedAt, current, previous)
      if chargedAt <= now - windowMs then return startedAt, current, previous end
      if chargedAt >= startedAt then return startedAt, max(0, current - cost), previous end
      return startedAt, current, max(0, previous - cost)
    end,
  }
end
