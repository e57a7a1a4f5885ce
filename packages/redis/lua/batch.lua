-- Runs one batch, at most once. KEYS are its marker, the clock, and a key for each charge. ARGV[1] is laid out
-- by src/wire.ts. Nothing is written until every charge has been decided.

local REPLY, CLOCK, CLOCK_MARK = '<ddB', '<Hddd', 0xF5A0
local MORE_FOLLOW, NEW_TERMS = 1, 2
-- Values longer than this are read and written in place.
local LONG = 1024

local KEYS, input = KEYS, ARGV[1]
local id, deadline, markerGraceMs, testNow, firstEpoch, hasExact, at
id, deadline, markerGraceMs, testNow, owner, leaseMs, firstEpoch, hasExact, at = unpackAt('<ddddddI4B', input)

local time = redis.call('TIME')
local wallMs = time[1] * 1000 + floor(time[2] / 1000)
local stored = hasExact == 1 and redis.call('MGET', KEYS[1], KEYS[2]) or redis.call('MGET', unpack(KEYS))

-- A client may send a call again, or hold it back through an outage. The marker is the last reply on this lane.
local lastId = stored[1] and #stored[1] >= 17 and unpackAt('<d', stored[1]) or 0
if lastId == id then return stored[1] end
if wallMs > deadline or lastId > id and lastId < id + 2 ^ 40 then return pack(REPLY, id, wallMs, 0) end

-- A backward step of the clock counts as no time at all. The clock's key outlasts all that was timed by it.
local mark, seenAt, wasSkewMs, wasNeededUntil
if stored[2] and #stored[2] == 26 then mark, seenAt, wasSkewMs, wasNeededUntil = unpackAt(CLOCK, stored[2]) end
if mark ~= CLOCK_MARK then seenAt, wasSkewMs, wasNeededUntil = 0, 0, 0 end
local clockMs = testNow < 0 and wallMs or testNow
now = max(clockMs + wasSkewMs, seenAt)
skewMs = now - clockMs

local action
local function readTerms(from)
  local name, after
  action, name, exact, paced, align, provisional, cost, limit, windowMs, capacity, firstLockMs, maxLockMs, lockFactor,
    maxWaitMs, leadMs, blockMs, receiptEpoch, receiptStamp, periodEnd, nextPeriodEnd, amounts, after =
    unpackAt('<ssBBBBddddddddddddddc16', input, from)
  rule = rules[name]
  if not rule.format then
    rule.format = HEADER .. rule.cells
    rule.size = struct.size(rule.format)
  end
  return after
end

local function fetch()
  local value = redis.pcall('GETRANGE', key, 0, exact == 1 and LONG - 1 or -1)
  if type(value) == 'table' and not string.find(value.err, 'WRONGTYPE') then error(value) end
  if type(value) == 'table' or value == '' then return false end
  return exact == 1 and #value == LONG and sub(value, 1, rule.size + LOCK_SIZE) or value
end

-- By key, what is to be written: the value or false, its life, and where its list resumes if that is in place.
local values, lives, gaps = {}, {}, {}
local parts = { pack(REPLY, id, wallMs, 1) }

-- Returns whether the charge was admitted, and the value as it was.
local function apply(index, asAction, value)
  key = KEYS[index]
  if value == nil then value = values[key] end
  if value == nil then value = stored[index] or hasExact == 1 and fetch() end
  local ours, outcome, part, changed = pcall(decide, asAction, value, firstEpoch + index)
  if not ours then outcome, part, changed = decide(asAction, false, firstEpoch + index) end
  parts[index - 1], values[key], lives[key] = part, changed, lifeMs
  if exact == 1 then gaps[key] = skipped > 0 and { listAt, skipped } or nil end
  return outcome == ADMITTED, value
end

-- A request with several limits is charged as it goes. If one refuses, the others start again, as a look.
local byte, termsAt, taken, refused = string.byte, nil, nil, false
for index = 3, #KEYS do
  local flags = byte(input, at)
  at = at + 1
  if flags >= NEW_TERMS then
    flags, termsAt = flags - NEW_TERMS, at
    at = readTerms(at)
  end
  local admitted, before = apply(index, action)
  if flags == MORE_FOLLOW or taken then
    taken = taken or {}
    if admitted then taken[#taken + 1] = { index, termsAt, before } else refused = action == 'consume' end
    if flags ~= MORE_FOLLOW then
      if refused then
        for _, undo in ipairs(taken) do
          readTerms(undo[2])
          apply(undo[1], 'peek', undo[3])
        end
        readTerms(termsAt)
      end
      taken, refused = nil, false
    end
  end
end

-- The marker goes first, so a server that takes no writes fails the call before anything has changed.
local call, format = redis.call, string.format
local reply = table.concat(parts)
call('SET', KEYS[1], reply, 'PX', format('%.0f', floor(deadline - wallMs + markerGraceMs)))

-- A test's clock may stand still while keys expire by the real one.
local spareMs = testNow < 0 and 0 or 3600000
local longestMs, lastMs, ttl = 0, nil, nil
for name, value in pairs(values) do
  local keepMs, gap = lives[name], gaps[name]
  if value and keepMs ~= lastMs then
    longestMs, lastMs, ttl = keepMs > longestMs and keepMs or longestMs, keepMs, format('%.0f', keepMs + spareMs)
  end
  if not value then
    call('DEL', name)
  elseif gap then
    call('SETRANGE', name, 0, sub(value, 1, gap[1]))
    if #value > gap[1] then call('SETRANGE', name, gap[1] + gap[2], sub(value, gap[1] + 1)) end
    call('PEXPIRE', name, ttl)
  else
    call('SET', name, value, 'PX', ttl)
  end
end

local neededUntil = max(wasNeededUntil, now + longestMs)
if neededUntil > clockMs and (now > seenAt or skewMs > wasSkewMs or neededUntil > wasNeededUntil) then
  call('SET', KEYS[2], pack(CLOCK, CLOCK_MARK, now, skewMs, neededUntil), 'PX', format('%.0f', neededUntil - clockMs + spareMs))
end
return reply
