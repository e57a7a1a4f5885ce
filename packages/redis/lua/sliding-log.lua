-- The twin of algorithms/sliding-log.ts. The newest entry is in the cells, and the list has the older ones.
--
-- An entry is its time and a running sum of units, each cut to its low bytes: as few as tell apart the entries
-- of one window. A small log has no sums, and an entry for each unit instead.

do
  local RESOLUTION = 100
  local FIELDS = { [0] = 'I0', 'I1', 'I2', 'I3', 'I4', [8] = 'd' }

  -- `listed` units are in the list, from entry `head` on, and its sums count from `base`.
  local used, newest, oldest, listed, base, head, timeSize, sumSize
  local entryFormat, entrySize, timeRange, sumRange

  local function setSizes(forTime, forSum)
    timeSize, sumSize, entrySize = forTime, forSum, forTime + forSum
    entryFormat = '<' .. FIELDS[forTime] .. FIELDS[forSum]
    timeRange = forTime == 0 and 0 or min(256 ^ forTime, 2 ^ 53)
    sumRange = forSum == 0 and RESOLUTION + 1 or min(256 ^ forSum, 2 ^ 53)
  end

  -- An entry's time, and the units up to and including it. `bytes` may hold it already, at `at`.
  local function entry(index, bytes, at)
    if not bytes then
      bytes, at = list, index * entrySize - skipped
      if at < 0 then bytes, at = readList(index * entrySize, (index + 1) * entrySize), 0 end
    end
    local time, sum = unpackAt(entryFormat, bytes, at + 1)
    return oldest + (time - oldest) % timeRange, sumSize == 0 and index - head + 1 or (sum - base) % sumRange
  end

  local function count()
    return entrySize == 0 and 0 or (skipped + #list) / entrySize
  end

  -- The first live entry whose time (field 1) or sum (field 2) is above `value`. It is usually near the head.
  local function seek(field, value)
    local low, high, reach = head, count(), 1
    while low < high do
      local middle = min(low + reach, floor((low + high) / 2))
      if select(field, entry(middle)) > value then high = middle else low, reach = middle + 1, reach * 2 end
    end
    return low
  end

  -- The bytes that add an entry to the list.
  local function encode(time, units)
    listed = listed + units
    local bytes = pack(entryFormat, time % timeRange, (base + listed) % sumRange)
    return sumSize == 0 and units > 1 and string.rep(bytes, units) or bytes
  end

  -- Takes the log apart from entry `from` on, the newest included, into the times and the units of each.
  local function open(from)
    local times, units, last = {}, {}, count()
    local bytes = readList(from * entrySize, last * entrySize)
    listed = from == head and 0 or select(2, entry(from - 1))
    local before = listed
    for index = from, last do
      local time, sum = newest, used
      if index < last then time, sum = entry(index, bytes, (index - from) * entrySize) end
      if time ~= times[#times] then times[#times + 1], units[#units + 1] = time, 0 end
      units[#units], before = units[#units] + sum - before, sum
    end
    if from == head then
      list, skipped, head, base = '', 0, 0, 0
    else
      list, skipped = sub(list, 1, max(0, from * entrySize - skipped)), min(skipped, from * entrySize)
    end
    return times, units
  end

  local function close(times, units)
    if listed == 0 then oldest = times[1] or 0 end
    local parts = { list }
    for i = 1, #times - 1 do parts[i + 1] = encode(times[i], units[i]) end
    list, newest, used = table.concat(parts), times[#times] or 0, listed + (units[#units] or 0)
  end

  -- Chooses sizes that hold the log as it is now, and as its limit will let it grow.
  local function resize()
    local function sizeFor(n)
      return n < 2 ^ 8 and 1 or n < 2 ^ 16 and 2 or n < 2 ^ 24 and 3 or n < 2 ^ 32 and 4 or 8
    end
    local times, units
    if listed > 0 then times, units = open(head) else list, skipped, head, base = '', 0, 0, 0 end
    local most = max(limit, used)
    setSizes(sizeFor(max(windowMs, newest - oldest)), most <= RESOLUTION and 0 or sizeFor(most))
    if times then close(times, units) end
  end

  local function expire(horizon)
    if newest <= horizon then
      used, listed, base, head, list, skipped = 0, 0, 0, 0, '', 0
      return
    end
    local first, last = seek(1, horizon), count()
    local _, gone = entry(first - 1)
    oldest = first < last and entry(first) or newest
    used, listed, base, head = used - gone, listed - gone, (base + gone) % sumRange, first
    if skipped == 0 or head * 2 > last then
      list, skipped, head = readList(head * entrySize, last * entrySize), 0, 0
    end
  end

  -- When the nth oldest unit was spent.
  local function timeOfUnit(nth)
    if nth <= 1 then return oldest end
    return nth > listed and newest or (entry(seek(2, nth - 1)))
  end

  rules['sliding-log'] = {
    cells = 'dddddI4BB',

    step = function(mode, a, b, c, d, e, f, forTime, forSum)
      used, newest, oldest, listed, base, head = a, b, c, d, e, f
      if forTime ~= timeSize or forSum ~= sumSize then setSizes(forTime, forSum) end
      local horizon = now - windowMs
      if used > 0 and oldest <= horizon then expire(horizon) end

      local excess = used + cost - limit
      waitMs = excess > 0 and timeOfUnit(excess) - horizon or 0
      if (mode == 'take' and excess <= 0 or mode == 'force') and cost > 0 then
        local time = now + leadMs
        if used == 0 then
          oldest, newest = time, time
        elseif time > newest then
          local merges = limit > RESOLUTION and exact == 0
            and floor(newest * RESOLUTION / windowMs) == floor(time * RESOLUTION / windowMs)
          if not merges then
            if newest - oldest >= timeRange or used >= sumRange then resize() end
            list = list .. encode(newest, used - listed)
          elseif listed == 0 then
            oldest = time
          end
          newest = time
        end
        used = used + cost
      end
      remaining, stamp = limit - used, newest
      if used == 0 then
        resetMs, lifeMs = 0, 0
      else
        resetMs, lifeMs = (used <= limit and oldest or timeOfUnit(used - limit + 1)) - horizon, newest - horizon
      end
      return used, newest, oldest, listed, base, head, timeSize, sumSize
    end,

    refund = function(chargedAt, a, b, c, d, e, f, forTime, forSum)
      used, newest, oldest, listed, base, head = a, b, c, d, e, f
      setSizes(forTime, forSum)
      if used > 0 and chargedAt > now - windowMs and chargedAt <= newest then
        -- The entry before comes along, since it is the newest if the charge's own goes.
        local from, target = seek(1, chargedAt - 1), 1
        if from > head then from, target = seek(1, entry(from - 1) - 1), 2 end
        local times, units = open(from)
        if times[target] - chargedAt <= windowMs / RESOLUTION then
          units[target] = units[target] - cost
          if units[target] <= 0 then
            table.remove(times, target)
            table.remove(units, target)
          end
        end
        close(times, units)
      end
      return used, newest, oldest, listed, base, head, timeSize, sumSize
    end,
  }
end
