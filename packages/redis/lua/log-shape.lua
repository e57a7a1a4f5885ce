-- Reads the cell `e`: the log's `head`, and the sizes of the two fields of an entry.
--
-- An entry is its time and a running sum of units, each cut to as few low bytes as tell apart the entries of one
-- window. A small log has no sums, and an entry for each unit instead. Until its first list, `e` is 0.

head = (e - e % 64) / 64
if e % 64 ~= sizes then
  sizes, sumSize = e % 64, e % 8
  local timeSize, DIGITS = (sizes - sumSize) / 8, '01234567'
  entrySize, timeRange = timeSize + sumSize, 256 ^ timeSize
  sumRange = sumSize == 0 and RESOLUTION + 1 or 256 ^ sumSize
  entryFormat = '<I' .. sub(DIGITS, timeSize + 1, timeSize + 1) .. 'I' .. sub(DIGITS, sumSize + 1, sumSize + 1)
end
