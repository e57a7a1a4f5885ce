-- An entry of a log is its time and a running sum of units, each cut to as few low bytes as tell the entries apart.
-- Gives the shape for entries that span `spanMs` and hold `units`.
return function(spanMs, units)
  local timeSize, times, sumSize, sums = 1, 256, 1, 256
  while times <= spanMs do timeSize, times = timeSize + 1, times * 256 end
  while sums <= units and sumSize < 7 do sumSize, sums = sumSize + 1, sums * 256 end
  local format = string.format('<I%dI%d', timeSize, sumSize)
  return { code = timeSize * 8 + sumSize, format = format, size = timeSize + sumSize, times = times, sums = sums }
end
