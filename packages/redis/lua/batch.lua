-- Runs one batch, at most once. KEYS are its marker, the clock, and each key that is charged. ARGV[1] is laid
-- out by src/wire.ts.
--
-- Redis runs a script's whole text at every call, and making a closure costs as much as a decision. So this is
-- one flat chunk: src/script.ts pastes a file in place of each INCLUDE.

local KEYS, input, call = KEYS, ARGV[1], redis.call
local pack, unpackAt, sub, byte, format = struct.pack, struct.unpack, string.sub, string.byte, string.format
local floor, ceil, min, max = math.floor, math.ceil, math.min, math.max
local CLOCK, CLOCK_MARK = '<Hddd', 0xF5A0

local id, deadline, markerGraceMs, testNow, owner, leaseMs, firstEpoch, hasExact, termsCount, at =
  unpackAt('<ddddddIBB', input)
local time = call('TIME')
local wallMs = time[1] * 1000 + floor(time[2] / 1000)
-- By place in KEYS: the value, false if there is none, or nil until it is fetched.
local values = hasExact == 1 and call('MGET', KEYS[1], KEYS[2]) or call('MGET', unpack(KEYS))

-- A client may send a call again, or hold it back through an outage. The marker is the last reply on this lane.
local lastId = values[1] and #values[1] >= 24 and unpackAt('<d', values[1]) or 0
if lastId == id then return values[1] end
if wallMs > deadline or lastId > id and lastId < id + 2 ^ 40 then return pack('<ddd', id, wallMs, 0) end

-- A backward step of the clock counts as no time at all: `now` runs skewMs ahead from then on.
local clockMark, seenAt, wasSkewMs, wasNeededUntil
if values[2] and #values[2] == 26 then clockMark, seenAt, wasSkewMs, wasNeededUntil = unpackAt(CLOCK, values[2]) end
if clockMark ~= CLOCK_MARK then seenAt, wasSkewMs, wasNeededUntil = 0, 0, 0 end
local clockMs = testNow < 0 and wallMs or testNow
local now = max(clockMs + wasSkewMs, seenAt)
local skewMs = now - clockMs

INCLUDE('frame')

local allTerms, termsIndex = { false }, 0
for i = 1, termsCount do
  allTerms[i] = { unpackAt('<sssBBBBBddddddddddddddc18', input, at) }
  at = allTerms[i][24]
end

-- Setting a key's expiry is a quarter of the work of a write. So a large batch sets it a little late, and leaves
-- alone one that is late enough. A small batch always sets it, which repairs a key that has lost its own.
local count = (#input - at + 1) / 3
local busy = count >= 16

-- By place in KEYS: how long the value is to last or, if its expiry stands, minus the size that it had; and
-- where its list resumes if that is written in place.
local lives, gaps = { 0, 0, false }, nil
-- The numbers of the reply: three, and then five for each charge.
local numbers = { id, wallMs, 1, 0, 0, 0, 0, 0 }

-- A request with several limits is charged as it goes. If one refuses, the others start again, as a look.
local index, first, refused, undoing, before = 1, 1, false, false, nil
while index <= count do
  local from = at + 3 * index
  local place, itsTerms, moreFollow = byte(input, from - 3, from - 1)
  if not undoing or before[index] ~= nil then
    local value = values[place]
    if itsTerms ~= termsIndex then
      termsIndex = itsTerms
      action, rule, layout, layoutSize, exact, paced, align, provisional, cost, limit, windowMs, capacity,
        firstLockMs, maxLockMs, lockFactor, maxWaitMs, leadMs, blockMs, receiptEpoch, receiptStamp,
        periodEnd, nextPeriodEnd, label = unpack(allTerms[itsTerms])
      if undoing then action, value, termsIndex = 'peek', before[index], 0 end
      hopeless, forces, writeLayout = cost > capacity or capacity == 0, action == 'force', 'c18' .. layout
      mayTry, mayLock = action == 'consume' and not hopeless, firstLockMs > 0 or action == 'block'
    end
    key = KEYS[place]
    if value == nil then
      INCLUDE('fetch')
    end

    INCLUDE('engine')

    if moreFollow == 1 or index > first then
      before = before or {}
      if outcome >= 0 then before[index] = value else refused = action == 'consume' end
    end
  end
  if moreFollow == 1 then
    index = index + 1
  elseif refused then
    index, termsIndex, refused, undoing = first, 0, false, true
  else
    index = index + 1
    first, undoing = index, false
  end
end

-- Nothing has been written so far. The marker goes first, so a server that takes no writes fails the whole call.
local reply = pack('<' .. string.rep('d', 3 + 5 * count), unpack(numbers))
call('SET', KEYS[1], reply, 'PX', format('%d', deadline - wallMs + markerGraceMs))

-- A test's clock may stand still while keys expire by the real one.
local spareMs = testNow < 0 and 0 or 3600000
local longestMs, lastMs, ttl = 0, nil, nil
for place = 3, #KEYS do
  local name, value, keepMs = KEYS[place], values[place], lives[place]
  if keepMs > 0 and keepMs ~= lastMs then
    longestMs, lastMs, ttl = max(longestMs, keepMs), keepMs, format('%d', keepMs + spareMs)
  end
  if not value then
    call('DEL', name)
  elseif gaps and gaps[place] then
    local start, resumes = gaps[place][1], gaps[place][2]
    call('SETRANGE', name, '0', sub(value, 1, start))
    if #value > start then call('SETRANGE', name, resumes, sub(value, start + 1)) end
    if keepMs > 0 then call('PEXPIRE', name, ttl) end
  elseif keepMs > 0 then
    call('SET', name, value, 'PX', ttl)
  elseif #value == -keepMs and not gaps then
    call('SETRANGE', name, '0', value)
  else
    call('SET', name, value, 'KEEPTTL')
  end
end

-- The clock's key outlasts all that was timed by it.
local neededUntil = max(wasNeededUntil, now + longestMs)
if neededUntil > clockMs and (now > seenAt or skewMs > wasSkewMs or neededUntil > wasNeededUntil) then
  local clock = pack(CLOCK, CLOCK_MARK, now, skewMs, neededUntil)
  call('SET', KEYS[2], clock, 'PX', format('%d', neededUntil - clockMs + spareMs))
end
return reply
