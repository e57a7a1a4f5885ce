-- The twin of rules/sliding-counter.ts.

local STARTED_AT, CURRENT, PREVIOUS = 1, 2, 3
local floor, ceil = math.floor, math.ceil

-- Until the estimate, now above `target`, has fallen to it.
local function untilMs(target, current, previous, leftMs, windowMs)
  if target < 0 then return leftMs + windowMs end
  if current <= target then return leftMs - floor((target - current) * windowMs / previous) end
  return leftMs + windowMs - floor(target * windowMs / current)
end

local function step(cells, terms, now, mode)
  local limit, windowMs, cost = terms.limit, terms.windowMs, terms.cost
  local startedAt, current, previous = cells[STARTED_AT], cells[CURRENT], cells[PREVIOUS]
  local passed = floor((now - startedAt) / windowMs)
  if passed ~= 0 then startedAt, current, previous = startedAt + passed * windowMs, 0, passed == 1 and current or 0 end
  if current + previous == 0 then startedAt = now - (now - cells.skewMs) % windowMs end
  local leftMs = startedAt + windowMs - now
  local weighted = ceil(previous * leftMs / windowMs)

  local fits = weighted + current + cost <= limit
  local waitMs = fits and 0 or untilMs(limit - cost, current, previous, leftMs, windowMs)
  if mode == 'take' and fits or mode == 'force' then current = current + cost end
  local used = weighted + current
  local resetMs = used == 0 and 0 or untilMs((used < limit and used or limit) - 1, current, previous, leftMs, windowMs)
  local lifeMs = current > 0 and leftMs + windowMs or previous > 0 and leftMs or 0
  cells[STARTED_AT], cells[CURRENT], cells[PREVIOUS] = startedAt, current, previous
  return waitMs, used, resetMs, lifeMs, now
end

local function refund(cells, terms, now, stamp)
  if stamp <= now - terms.windowMs then return end
  local counter = stamp >= cells[STARTED_AT] and CURRENT or PREVIOUS
  local back = math.min(terms.cost, cells[counter])
  cells[counter] = cells[counter] - back
  if stamp == math.huge then cells[PREVIOUS] = math.max(0, cells[PREVIOUS] - (terms.cost - back)) end
end

return { layout = 'records/cells', cells = 3, step = step, refund = refund }
