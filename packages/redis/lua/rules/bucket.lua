-- The twin of rules/bucket.ts.

local OWED, CREDIT, UPDATED_AT = 1, 2, 3

-- The tokens owed and the credit at `now`, with `extra` credit.
local function refilled(cells, windowMs, rate, now, extra)
  local owed, credit = cells[OWED], cells[CREDIT] + (now - cells[UPDATED_AT]) * rate + extra
  local tokens = credit / windowMs
  tokens = tokens - tokens % 1
  if tokens >= owed then return 0, 0 end
  return owed - tokens, credit - tokens * windowMs
end

-- Until this many more tokens have come back.
local function untilMs(tokens, credit, windowMs, rate)
  if tokens <= 0 then return 0 end
  -- Rounded up, without the cost of calling math.ceil.
  local exactMs = (tokens * windowMs - credit) / rate
  local wholeMs = exactMs - exactMs % 1
  return wholeMs < exactMs and wholeMs + 1 or wholeMs
end

local function step(cells, terms, now, mode)
  local capacity, windowMs, cost, rate = terms.capacity, terms.windowMs, terms.cost, terms.limit
  if rate < 1 then rate = 1 end
  local owed, credit = refilled(cells, windowMs, rate, now, 0)
  local waitMs, delayMs = untilMs(owed - (capacity - cost), credit, windowMs, rate), nil
  if terms.paced then
    delayMs = untilMs(owed, credit, windowMs, rate)
    if terms.maxDelayMs and delayMs - terms.maxDelayMs > waitMs then waitMs = delayMs - terms.maxDelayMs end
  end
  if mode == 'take' and waitMs == 0 or mode == 'force' then owed = owed + cost end
  cells[OWED], cells[CREDIT], cells[UPDATED_AT] = owed, credit, now
  local resetMs = owed == 0 and 0 or untilMs(owed < capacity and 1 or owed - (capacity - 1), credit, windowMs, rate)
  local lifeMs = untilMs(owed, credit, windowMs, rate)
  return waitMs, owed, resetMs, lifeMs, now + lifeMs, delayMs
end

local function refund(cells, terms, now, drainedAt)
  local windowMs, rate, leftMs = terms.windowMs, math.max(terms.limit, 1), drainedAt - now
  local owed, credit = refilled(cells, windowMs, rate, now, 0)
  cells[OWED], cells[CREDIT], cells[UPDATED_AT] = owed, credit, now
  local isLast = drainedAt == math.huge or leftMs == untilMs(owed, credit, windowMs, rate)
  if leftMs <= 0 or terms.paced and not isLast then return end
  cells[OWED], cells[CREDIT] = refilled(cells, windowMs, rate, now, math.min(terms.cost * windowMs, leftMs * rate))
end

return { layout = 'records/cells', cells = 3, step = step, refund = refund }
