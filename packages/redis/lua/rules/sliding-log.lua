-- The twin of rules/sliding-log.ts. A log has `used` units in the entries numbered `first` to `last`, whose times
-- run from `oldest` to `newest`. A unit counts for exactly one window from its entry's time.

local RESOLUTION = 100

local quickWay = require('records/log-hit')

-- A merged entry takes the later time, so merging can only refuse more, and by 1% of a window at most.
local function sameSlice(earlier, later, windowMs)
  earlier, later = earlier * RESOLUTION / windowMs, later * RESOLUTION / windowMs
  return earlier - earlier % 1 == later - later % 1
end

-- If the cost is taken: the new use, the newest entry's time, and whether that entry is a new one.
local function take(terms, batch, used, newest, forced)
  local limit, cost, time = terms.limit, terms.cost, batch.now + (terms.leadMs or 0)
  if used + cost > limit and not forced or cost == 0 then return end
  if used == 0 then return cost, time, false end
  if time <= newest then return used + cost, newest, false end
  local large = (limit > RESOLUTION or used > RESOLUTION) and not terms.exact
  return used + cost, time, not (large and sameSlice(newest - batch.skewMs, time - batch.skewMs, terms.windowMs))
end

local function step(log, terms, now, mode)
  local limit, horizon = terms.limit, now - terms.windowMs
  if log.oldest <= horizon and log.used > 0 then require('records/log-entries').expire(log, horizon) end

  local excess = log.used + terms.cost - limit
  local waitMs = excess > 0 and require('records/log-entries').timeOfUnit(log, excess) - horizon or 0
  if mode ~= 'look' then
    local used, newest, isNewEntry = take(terms, log.batch, log.used, log.newest, mode == 'force')
    if isNewEntry then log.last = log.last + 1 end
    if used then log.used, log.newest, log.oldest = used, newest, log.first == log.last and newest or log.oldest end
  end

  local used, newest = log.used, log.newest
  if used == 0 then return waitMs, 0, 0, 0, newest end
  local nextFreed = used <= limit and log.oldest or require('records/log-entries').timeOfUnit(log, used - limit + 1)
  return waitMs, used, nextFreed - horizon, newest - horizon, newest
end

local function refund(log, terms, now, stamp)
  if log.used == 0 or stamp <= now - terms.windowMs then return end
  local entries = require('records/log-entries')
  if stamp == math.huge then return entries.remove(log, log.used, math.min(terms.cost, log.used)) end
  -- A merge may have moved the charge's entry a little later.
  local time, sumBefore, sum = entries.find(log, stamp)
  if time and time - stamp <= terms.windowMs / RESOLUTION then
    entries.remove(log, sum, math.min(terms.cost, sum - sumBefore))
  end
end

return { layout = 'records/log', quickWay = quickWay, take = take, step = step, refund = refund }
