-- The twin of algorithms/fixed-window.ts. Lua has no time zones, so Node says when the next two periods end.

local spent, endsAt = a, b
if refunds and endsAt == receiptStamp then spent = max(0, spent - cost) end

local leftMs = endsAt - now
if leftMs <= 0 then leftMs, spent = 0, 0 end
local fits = spent + cost <= limit
if (tries and fits or forces) and cost > 0 then
  if leftMs == 0 then
    if periodEnd > 0 then
      leftMs = (clockMs < periodEnd and periodEnd or nextPeriodEnd) - clockMs
    else
      leftMs = align == 1 and windowMs - clockMs % windowMs or windowMs
    end
    endsAt = now + leftMs
  end
  spent = spent + cost
end
waitMs = fits and 0 or leftMs
remaining, resetMs, lifeMs, stamp = limit - spent, leftMs, leftMs, now + leftMs
a, b = spent, endsAt
