-- What the engine and the rules share, as the TypeScript ones share a Frame.

-- The charge. A flag is 0 or 1; firstLockMs is 0 without a lock-out, and maxWaitMs is below 0 if unset.
local key, asked, rule, exact, paced, align, provisional, cost, limit, windowMs, capacity, amounts
local firstLockMs, maxLockMs, lockFactor, maxWaitMs, leadMs, blockMs, receiptEpoch, receiptStamp
local periodEnd, nextPeriodEnd

-- A value is a header and the rule's cells, laid out thus, then a lock if its mark says so, then the rule's list.
local layout, layoutSize
local PLAIN, WITH_LOCK, LOCK, LOCK_SIZE = 0xF5A1, 0xF5A2, '<dddd', 32

-- The list is `skipped` bytes that were left in Redis, then `list` after its first `listAt` bytes, then `added`.
-- Redis hashes every byte of every string that Lua makes, so it is put together only once.
local skipped, list, listAt, added

-- A rule's findings.
local waitMs, remaining, resetMs, lifeMs, stamp, delayMs

-- The sliding log's cells and the size of its entries. Its functions are made when a call first needs them.
local used, newest, oldest, listed, base, head, sizes, sumSize, entrySize, entryFormat, timeRange, sumRange
local readList, entry, seek
