-- The twin of rules/sliding-log.ts. A log has `used` units in the entries numbered `first` to `last`, whose times
-- run from `oldest` to `newest`. A unit counts for exactly one window from its entry's time.

local RESOLUTION = 100

local layout = require('records/log')

-- A merged entry takes the later time, so merging can only refuse more, and by 1% of a window at most.
local function sameSlice(earlier, later, windowMs)
  earlier, later = earlier * RESOLUTION / windowMs, later * RESOLUTION / windowMs
  return earlier - earlier % 1 == later - later % 1
end

local function step(log, terms, now, mode)
  local limit, cost, horizon = terms.limit, terms.cost, now - terms.windowMs
  if log.oldest <= horizon and log.used > 0 then require('records/log-entries').expire(log, horizon) end

  local used, newest, waitMs = log.used, log.newest, 0
  local excess = used + cost - limit
  if excess > 0 then waitMs = require('records/log-entries').timeOfUnit(log, excess) - horizon end
  if (mode == 'take' and excess <= 0 or mode == 'force') and cost > 0 then
    local time = now + (terms.leadMs or 0)
    if used == 0 or time > newest then
      local large = (limit > RESOLUTION or used > RESOLUTION) and not terms.exact
      if used > 0 and not (large and sameSlice(newest - log.skewMs, time - log.skewMs, terms.windowMs)) then
        log.last = log.last + 1
      elseif log.first == log.last then
        log.oldest = time
      end
      newest, log.newest = time, time
    end
    used = used + cost
    log.used = used
  end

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

return { layout = layout, step = step, refund = refund }
