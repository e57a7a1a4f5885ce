-- An entry of the log is its time and a running sum of units, each cut to as few low bytes as tell apart the
-- entries of one window. A small log has no sums, and an entry for each unit instead. `g` holds the two sizes.

sizes, sumSize = g, g % 8
local timeSize = (g - sumSize) / 8
entrySize, entryFormat = timeSize + sumSize, '<I' .. sub('01234567', timeSize + 1, timeSize + 1) .. 'I' .. sub('01234567', sumSize + 1, sumSize + 1)
timeRange, sumRange = 256 ^ timeSize, sumSize == 0 and RESOLUTION + 1 or 256 ^ sumSize
