-- The twin of algorithms/fixed-window.ts. Lua has no time zones, so Node says when the next two periods end.

rules['fixed-window'] = {
  cells = 'dd',

  step = function(mode, used, endsAt)
    local leftMs = endsAt - now
    if leftMs <= 0 then leftMs, used = 0, 0 end
    local fits = used + cost <= limit
    if (mode == 'take' and fits or mode == 'force') and cost > 0 then
      if leftMs == 0 then
        local wallMs = now - skewMs
        if periodEnd > 0 then
          leftMs = (wallMs < periodEnd and periodEnd or nextPeriodEnd) - wallMs
        else
          leftMs = align == 1 and windowMs - wallMs % windowMs or windowMs
        end
        endsAt = now + leftMs
      end
      used = used + cost
    end
    waitMs = fits and 0 or leftMs
    remaining, resetMs, lifeMs, stamp = limit - used, leftMs, leftMs, now + leftMs
    return used, endsAt
  end,

  refund = function(chargedAt, used, endsAt)
    return endsAt == chargedAt and max(0, used - cost) or used, endsAt
  end,
}
