-- The twin of algorithms/bucket.ts.

local owed, credit, updatedAt = a, b, c
local rate = limit > 1 and limit or 1

local function refill(gained)
  local tokens = floor((credit + gained) / windowMs)
  if tokens >= owed then owed, credit = 0, 0 else owed, credit = owed - tokens, credit + gained - tokens * windowMs end
end

-- Until no more than `target` tokens are owed.
local function untilMs(target)
  return owed <= target and 0 or ceil(((owed - target) * windowMs - credit) / rate)
end

refill((now - updatedAt) * rate)
if refunds and receiptStamp > now and (paced == 0 or receiptStamp - now == untilMs(0)) then
  refill(min(cost * windowMs, (receiptStamp - now) * rate))
end

waitMs = untilMs(capacity - cost)
if paced == 1 then
  delayMs = untilMs(0)
  if maxWaitMs >= 0 then waitMs = max(waitMs, delayMs - maxWaitMs) end
end
if tries and waitMs == 0 or forces then owed = owed + cost end
remaining = capacity - owed
resetMs = owed == 0 and 0 or untilMs(min(owed, capacity) - 1)
lifeMs = untilMs(0)
stamp = now + lifeMs
a, b, c = owed, credit, now
