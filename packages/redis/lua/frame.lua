-- What the engine and the rules share, as the TypeScript ones share a Frame.

-- The charge. A flag is 0 or 1; firstLockMs is 0 without a lock-out, and maxWaitMs is below 0 if unset.
local key, action, rule, exact, paced, align, provisional, cost, limit, windowMs, capacity
local firstLockMs, maxLockMs, lockFactor, maxWaitMs, leadMs, blockMs, receiptEpoch, receiptStamp
local periodEnd, nextPeriodEnd, hopeless, forces, mayTry, mayLock

-- A value is a label for tools; its epoch, its expiry, the length of its list and the rule's cells, as `layout`
-- says; perhaps a lock; and the rule's list.
local label, layout, layoutSize, writeLayout
local AFTER_LABEL, LOCK, LOCK_SIZE, MAX_DURATION_MS = 19, '<dddd', 32, 3155760000000

-- The list is `skipped` bytes that were left in Redis, then `list` after its first `listAt` bytes, then `added`.
-- Redis hashes every byte of every string that Lua makes, so it is put together only once.
local skipped, list, listAt, added

-- A rule's findings, and the outcomes of a refusal. That of an admission is the epoch charged, or 0.
local waitMs, remaining, resetMs, lifeMs, stamp, delayMs, outcome
local LIMIT, LOCKED, NEWLY_LOCKED, NEVER_FITS = -1, -2, -3, -4

-- The sliding log's cells, the form of its entries, and its functions.
local RESOLUTION = 100
local used, newest, oldest, base, head, sizes, sumSize, entrySize, entryFormat, timeRange, sumRange
local entries, readList, entry, seek
