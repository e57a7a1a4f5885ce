-- Rewriting the end of a log, for a refund or for entries of another size.

-- Takes the log apart from entry `from` on, the newest included. Returns the time and the units of each entry,
-- and the sum of those left in the list.
local function open(from)
  local times, units, last = {}, {}, entries()
  local bytes = from < last and readList(from, last)
  local kept = from == head and 0 or select(2, entry(from - 1))
  local sumBefore = kept
  for nth = from, last do
    local spentAt, sum = newest, used
    if nth < last then spentAt, sum = entry(nth, bytes, (nth - from) * entrySize) end
    if spentAt ~= times[#times] then times[#times + 1], units[#units + 1] = spentAt, 0 end
    units[#units], sumBefore = units[#units] + sum - sumBefore, sum
  end
  if from == head then
    list, listAt, skipped, head, base = '', 0, 0, 0, 0
  else
    list, skipped = sub(list, 1, listAt + max(0, from * entrySize - skipped)), min(skipped, from * entrySize)
  end
  return times, units, kept
end

local function close(times, units, sum)
  if sum == 0 then oldest = times[1] or 0 end
  local pieces = { list }
  for i = 1, #times - 1 do
    sum = sum + units[i]
    pieces[i + 1] = string.rep(pack(entryFormat, times[i], base + sum), sumSize == 0 and units[i] or 1)
  end
  list, newest, used = table.concat(pieces), times[#times] or 0, sum + (units[#units] or 0)
end
