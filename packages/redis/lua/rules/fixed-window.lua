-- The twin of rules/fixed-window.ts.

local USED, ENDS_AT = 1, 2

-- How long a window lasts if it opens at `wallMs`. Lua has no time zones, so Node says when two periods end.
local function lengthMs(terms, wallMs)
  if terms.periodEnd then return (wallMs < terms.periodEnd and terms.periodEnd or terms.nextPeriodEnd) - wallMs end
  return terms.align and terms.windowMs - wallMs % terms.windowMs or terms.windowMs
end

local function step(cells, terms, now, mode)
  local cost, used, leftMs = terms.cost, cells[USED], cells[ENDS_AT] - now
  if leftMs <= 0 then used, leftMs = 0, 0 end
  local fits = used + cost <= terms.limit
  if (mode == 'take' and fits or mode == 'force') and cost > 0 then
    if leftMs == 0 then leftMs = lengthMs(terms, now - cells.skewMs) end
    used = used + cost
    cells[USED], cells[ENDS_AT] = used, now + leftMs
  end
  return fits and 0 or leftMs, used, leftMs, leftMs, now + leftMs
end

local function refund(cells, terms, _, stamp)
  if stamp == math.huge or stamp == cells[ENDS_AT] then cells[USED] = math.max(0, cells[USED] - terms.cost) end
end

return { layout = 'records/cells', cells = 2, step = step, refund = refund }
