-- The twin of rules/bucket.ts.

local OWED, CREDIT, UPDATED_AT = 1, 2, 3

local function refill(cells, terms, rate, now, extra)
  local credit = cells[CREDIT] + (now - cells[UPDATED_AT]) * rate + extra
  local tokens = credit / terms.windowMs
  tokens = tokens - tokens % 1
  if tokens >= cells[OWED] then
    cells[OWED], cells[CREDIT] = 0, 0
  else
    cells[OWED], cells[CREDIT] = cells[OWED] - tokens, credit - tokens * terms.windowMs
  end
  cells[UPDATED_AT] = now
end

-- Until no more than `target` tokens are owed.
local function untilMs(cells, terms, rate, target)
  local tokens = cells[OWED] - target
  if tokens <= 0 then return 0 end
  -- Rounded up, without the cost of calling math.ceil.
  local exactMs = (tokens * terms.windowMs - cells[CREDIT]) / rate
  local wholeMs = exactMs - exactMs % 1
  return wholeMs < exactMs and wholeMs + 1 or wholeMs
end

local function step(cells, terms, now, mode)
  local capacity, rate = terms.capacity, terms.limit > 1 and terms.limit or 1
  refill(cells, terms, rate, now, 0)
  local waitMs, delayMs = untilMs(cells, terms, rate, capacity - terms.cost), nil
  if terms.paced then
    delayMs = untilMs(cells, terms, rate, 0)
    if terms.maxDelayMs and delayMs - terms.maxDelayMs > waitMs then waitMs = delayMs - terms.maxDelayMs end
  end
  if mode == 'take' and waitMs == 0 or mode == 'force' then cells[OWED] = cells[OWED] + terms.cost end
  local owed = cells[OWED]
  local resetMs = owed == 0 and 0 or untilMs(cells, terms, rate, (owed < capacity and owed or capacity) - 1)
  local lifeMs = untilMs(cells, terms, rate, 0)
  return waitMs, owed, resetMs, lifeMs, now + lifeMs, delayMs
end

local function refund(cells, terms, now, drainedAt)
  local rate, leftMs = math.max(terms.limit, 1), drainedAt - now
  refill(cells, terms, rate, now, 0)
  local isLast = drainedAt == math.huge or leftMs == untilMs(cells, terms, rate, 0)
  if leftMs <= 0 or terms.paced and not isLast then return end
  refill(cells, terms, rate, now, math.min(terms.cost * terms.windowMs, leftMs * rate))
end

return { layout = 'records/cells', cells = 3, step = step, refund = refund }
