-- The twin of algorithms/sliding-log.ts. The newest entry is in the cells. The older ones are in the list, from
-- entry `head` on, and their sums count from `base`.

used, newest, oldest, base, head = a, b, c, d, 0
if e ~= sizes and e ~= 0 then
  INCLUDE('log-shape')
end
local horizon = now - windowMs

if refunds and used > 0 and receiptStamp > horizon and receiptStamp <= newest then
  INCLUDE('log-search')
  INCLUDE('log-edit')
  -- The entry before comes along, since it is the newest if the charge's own goes.
  local from, target = seek(1, receiptStamp - 1), 1
  if from > head then from, target = seek(1, entry(from - 1) - 1), 2 end
  local times, units, sum = open(from)
  if times[target] - receiptStamp <= windowMs / RESOLUTION then
    units[target] = units[target] - cost
    if units[target] <= 0 then
      table.remove(times, target)
      table.remove(units, target)
    end
  end
  close(times, units, sum)
end

if oldest <= horizon and used > 0 then
  local alive, gone = nil, used
  if newest > horizon then
    INCLUDE('log-search')
    alive, oldest, gone = seek(1, horizon)
  end
  used = used - gone
  if used == 0 or oldest == newest then
    base, head, list, listAt, skipped = 0, 0, '', 0, 0
  else
    base, head = (base + gone) % sumRange, alive
    if skipped == 0 then
      listAt, head = listAt + head * entrySize, 0
    elseif head * 2 > entries() then
      list, listAt, skipped, head = readList(head, entries()), 0, 0, 0
    end
  end
end

local excess = used + cost - limit
if excess <= 0 then
  waitMs = 0
elseif excess == 1 then
  waitMs = oldest - horizon
else
  INCLUDE('log-search')
  waitMs = select(2, seek(2, excess - 1)) - horizon
end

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
      if e == 0 or used >= sumRange or newest - oldest >= timeRange then
        INCLUDE('log-resize')
      end
      added = pack(entryFormat, newest, base + used)
      local copies = sumSize == 0 and used + head - (skipped + #list - listAt) / entrySize
      if copies and copies > 1 then added = string.rep(added, copies) end
    elseif oldest == newest then
      oldest = spentAt
    end
    newest = spentAt
  end
  used = used + cost
end

remaining, stamp = limit - used, newest
if used == 0 then
  resetMs, lifeMs = 0, 0
elseif used <= limit then
  resetMs, lifeMs = oldest - horizon, newest - horizon
else
  INCLUDE('log-search')
  list, added = list .. added, ''
  resetMs, lifeMs = select(2, seek(2, used - limit)) - horizon, newest - horizon
end
a, b, c, d = used, newest, oldest, base
if exact == 1 then e = head * 64 + e % 64 end
