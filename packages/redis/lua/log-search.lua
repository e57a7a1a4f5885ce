-- Reading the log's list, wherever its bytes are. These functions are made when a call first needs them.

if not seek then
  function entries()
    return oldest == newest and head or (skipped + #list - listAt) / entrySize
  end

  -- The bytes of the entries from `from` to before `to`.
  function readList(from, to)
    from, to = from * entrySize, to * entrySize
    local here = sub(list, listAt + max(0, from - skipped) + 1, listAt + max(0, to - skipped))
    if from >= skipped then return here end
    local start = layoutSize + LOCK_SIZE
    return call('GETRANGE', key, start + from, start + min(to, skipped) - 1) .. here
  end

  -- An entry's time, and the units up to and including it. It may be at hand in `bytes`, after `offset`.
  function entry(nth, bytes, offset)
    if not bytes then
      bytes, offset = list, listAt + nth * entrySize - skipped
      if offset < listAt then bytes, offset = readList(nth, nth + 1), 0 end
    end
    local spentAt, sum = unpackAt(entryFormat, bytes, offset + 1)
    return oldest + (spentAt - oldest) % timeRange, sumSize == 0 and nth - head + 1 or (sum - base) % sumRange
  end

  -- The first live entry whose time (field 1) or sum (field 2) is above `above`, then its time or else the newest,
  -- and the sum before it. It is usually near the head, so the search gallops from there.
  function seek(field, above)
    local low, high, reach = head, entries(), 1
    local highTime, lowSum = newest, 0
    while low < high do
      local middle = low + reach - 1
      if 2 * middle > low + high - 1 then middle = floor((low + high - 1) / 2) end
      local spentAt, sum = entry(middle)
      if (field == 1 and spentAt or sum) > above then
        high, highTime = middle, spentAt
      else
        low, lowSum, reach = middle + 1, sum, low == head and 1 or reach * 2
      end
    end
    return low, highTime, lowSum
  end
end
