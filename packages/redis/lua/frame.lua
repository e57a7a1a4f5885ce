-- A script is this file, the rules that its store needs, engine.lua and batch.lua, joined in that order.
-- They share these locals, as the TypeScript rules share a Frame. Redis runs the whole text for each call.

local pack, unpackAt, sub = struct.pack, struct.unpack, string.sub
local floor, ceil, min, max = math.floor, math.ceil, math.min, math.max

-- Whole milliseconds that never go back, and how far they are ahead of the wall clock.
local now, skewMs

-- Which process is calling, and how long its slots last unless it renews them.
local owner, leaseMs

-- The charge. A flag is 0 or 1, and maxWaitMs is below 0 if unset.
local key, cost, limit, windowMs, capacity, exact, paced, align, maxWaitMs, leadMs, periodEnd, nextPeriodEnd

-- A rule's findings.
local waitMs, remaining, resetMs, lifeMs, stamp, delayMs

-- State that outgrows a rule's cells. A long list is not fetched: its first `skipped` bytes stay in Redis,
-- from byte `listAt` of the value, and `list` is what follows them.
local list, skipped, listAt

local function readList(from, to)
  if from >= skipped then return sub(list, from - skipped + 1, to - skipped) end
  local stored = redis.call('GETRANGE', key, listAt + from, listAt + min(to, skipped) - 1)
  return stored .. sub(list, 1, max(0, to - skipped))
end

-- By name. `cells` is a struct format; `step` and `refund` take the cells as arguments, and return them.
local rules = {}
