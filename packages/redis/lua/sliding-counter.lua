-- The twin of algorithms/sliding-counter.ts.

local startedAt, current, previous = a, b, c
if refunds and receiptStamp > now - windowMs then
  if receiptStamp >= startedAt then current = max(0, current - cost) else previous = max(0, previous - cost) end
end

local passed = floor((now - startedAt) / windowMs)
if passed ~= 0 then startedAt, current, previous = startedAt + passed * windowMs, 0, passed == 1 and current or 0 end
if current + previous == 0 then startedAt = now - now % windowMs end
local leftMs = startedAt + windowMs - now
local weighted = ceil(previous * leftMs / windowMs)

-- Until the estimate, now above `target`, has fallen to it.
local function untilMs(target)
  if target < 0 then return leftMs + windowMs end
  if current <= target then return leftMs - floor((target - current) * windowMs / previous) end
  return leftMs + windowMs - floor(target * windowMs / current)
end

local fits = weighted + current + cost <= limit
waitMs = fits and 0 or untilMs(limit - cost)
if tries and fits or forces then current = current + cost end
local spent = weighted + current
remaining, stamp = limit - spent, now
resetMs = spent == 0 and 0 or untilMs(min(spent, limit) - 1)
lifeMs = current > 0 and leftMs + windowMs or previous > 0 and leftMs or 0
a, b, c = startedAt, current, previous
