-- The twin of algorithms/sliding-log.ts. The newest entry is in the cells. The older ones, `listed` units in
-- all, are in the list from entry `head` on, and their sums count from `base`.

local RESOLUTION = 100
used, newest, oldest, listed, base, head = a, b, c, d, e, f
if g ~= sizes and g > 0 then
  INCLUDE('log-sizes')
end
local horizon = now - windowMs
if not seek and (refunds or listed > 0 and oldest <= horizon or used + cost > limit) then
  INCLUDE('log-search')
end

if refunds and used > 0 and receiptStamp > horizon and receiptStamp <= newest then
  INCLUDE('log-edit')
  -- The entry before comes along, since it is the newest if the charge's own goes.
  local from, target = seek(1, receiptStamp - 1), 1
  if from > head then from, target = seek(1, entry(from - 1) - 1), 2 end
  local times, units = open(from)
  if times[target] - receiptStamp <= windowMs / RESOLUTION then
    units[target] = units[target] - cost
    if units[target] <= 0 then
      table.remove(times, target)
      table.remove(units, target)
    end
  end
  close(times, units)
end

if used > 0 and oldest <= horizon then
  local alive, gone = 0, used
  if newest > horizon then alive, oldest, gone = seek(1, horizon) end
  if gone >= listed then
    used, listed, base, head, list, listAt, skipped = used - gone, 0, 0, 0, '', 0, 0
  else
    used, listed, base, head = used - gone, listed - gone, (base + gone) % sumRange, alive
    local entries = (skipped + #list - listAt) / entrySize
    if skipped == 0 then
      listAt, head = listAt + head * entrySize, 0
    elseif head * 2 > entries then
      list, listAt, skipped, head = readList(head, entries), 0, 0, 0
    end
  end
end

local excess = used + cost - limit
waitMs = excess <= 0 and 0 or (excess == 1 and oldest or select(2, seek(2, excess - 1))) - horizon
if (tries and excess <= 0 or forces) and cost > 0 then
  local spentAt = now + leadMs
  if used == 0 then
    oldest, newest = spentAt, spentAt
  elseif spentAt > newest then
    local apart = limit <= RESOLUTION or exact == 1
    if not apart then
      local earlier, later = newest * RESOLUTION / windowMs, spentAt * RESOLUTION / windowMs
      apart = earlier - earlier % 1 ~= later - later % 1
    end
    if apart then
      if g == 0 or newest - oldest >= timeRange or used >= sumRange then
        INCLUDE('log-resize')
      end
      added = pack(entryFormat, newest, base + used)
      if sumSize == 0 and used - listed > 1 then added = string.rep(added, used - listed) end
      listed = used
    elseif listed == 0 then
      oldest = spentAt
    end
    newest = spentAt
  end
  used = used + cost
end

remaining, stamp, resetMs, lifeMs = limit - used, newest, 0, 0
if used > 0 then resetMs, lifeMs = oldest - horizon, newest - horizon end
if used > limit then
  list, added = list .. added, ''
  resetMs = select(2, seek(2, used - limit)) - horizon
end
a, b, c, d, e, f = used, newest, oldest, listed, base, head
