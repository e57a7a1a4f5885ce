-- Runs one batch of ops, at most once. src/call.ts writes its input, and src/reply.ts reads its answer.
--
-- KEYS: the batch's marker, the clock, the clock of format 1, and a key for each charge.
-- ARGV: the batch's id, its deadline, the terms of its first charge, and its settings if it has any.

local OWN_KEYS = 3
local RAN, LATE, CANCELLED, NEEDS_OLD_KEYS = 1, 2, 3, 4
-- A marker outlasts the deadline, and whatever its batch did for up to an hour, in case the reply is lost.
local MARKER_GRACE_MS, MARKER_MAX_MS = 2000, 3600000

local clock = require('clock')
local applyCharges = require('charges')

local KEYS, ARGV, call = KEYS, ARGV, redis.call
local id, deadline = ARGV[1] + 0.0, ARGV[2] + 0.0
local settings = ARGV[4] and cjson.decode(ARGV[4]) or {}
local count = settings.count or #KEYS - OWN_KEYS
local time = call('TIME')
local wallMs = time[1] * 1000.0 + math.floor(time[2] / 1000)
-- The keys are fetched together, since a command costs as much as a decision.
local values = call('MGET', unpack(KEYS, 1, settings.hasLongValues and OWN_KEYS or OWN_KEYS + count))
local marker, oldClock = values[1], values[3]
local reply, size, keepMs = { id, wallMs, RAN, oldClock and 1 or 0, 0, 0, 0, 0 }, 4, 0

-- A client may send a call again, or hold it back through an outage. The marker is the last reply on this lane.
local lastId = marker and #marker >= 32 and struct.unpack('<d', marker) or 0
if lastId == id then return marker end
if lastId > id and lastId < id + 2 ^ 32 or wallMs > deadline and not settings.cancel then
  return struct.pack('<dddd', id, wallMs, LATE, reply[4])
elseif settings.cancel then
  reply[3] = CANCELLED
elseif count == 0 then
  require('probe')(KEYS[1])
elseif oldClock and not settings.count then
  return struct.pack('<dddd', id, wallMs, NEEDS_OLD_KEYS, reply[4])
else
  local clockMs = settings.testNow and settings.testNow + 0.0 or wallMs
  local now, neededUntil, moved = clock.tick(clockMs, values[2], oldClock)
  local batch = {
    now = now, skewMs = now - clockMs, keysBefore = OWN_KEYS, count = count, values = values, settings = settings,
    firstEpoch = id * 1009 % 2 ^ 29,
    -- A test's clock may stand still while keys expire by the real one.
    spareMs = settings.testNow and 3600000 or 0,
  }
  -- An earlier op of the batch may change these keys, so they are fetched again when their turn comes.
  if settings.repeats then
    for _, nth in ipairs(settings.repeats) do values[OWN_KEYS + nth] = nil end
  end
  local longestMs
  size, longestMs = applyCharges(batch, cjson.decode(ARGV[3]), reply, size)
  -- The clock's key outlasts all that was timed by it.
  local goneAt = now + longestMs
  if goneAt > neededUntil then neededUntil, moved = goneAt, true end
  if moved and neededUntil + batch.spareMs > clockMs then
    clock.save(KEYS[2], clockMs, now, neededUntil, batch.spareMs)
  end
  keepMs = (settings.edits or longestMs > MARKER_MAX_MS) and MARKER_MAX_MS or longestMs
end

local bytes = struct.pack('<' .. string.rep('d', size), unpack(reply, 1, size))
keepMs = math.max(keepMs, MARKER_GRACE_MS, deadline - wallMs + MARKER_GRACE_MS)
call('SET', KEYS[1], bytes, 'PX', string.format('%d', keepMs))
return bytes
