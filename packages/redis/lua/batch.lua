-- Runs one batch of ops, at most once. src/call.ts writes its input, and src/reply.ts reads its answer.
--
-- KEYS: the batch's marker, the clock, the clock of format 1, and a key for each charge.
-- ARGV: the batch's id, its deadline, its settings if it has any, and each different set of terms.

local OWN_KEYS, OWN_ARGS = 3, 3
local RAN, LATE, CANCELLED, NEEDS_OLD_KEYS = 1, 2, 3, 4
-- A marker outlasts the deadline, and whatever its batch did for up to an hour, in case the reply is lost.
local MARKER_GRACE_MS, MARKER_MAX_MS = 2000, 3600000

local storage = require('storage')
local clock = require('clock')
local readTerms = require('terms')

local id, deadline = ARGV[1] + 0.0, ARGV[2] + 0.0
local settings = ARGV[3] == '' and {} or cjson.decode(ARGV[3])
local count = settings.count or #KEYS - OWN_KEYS
local time = redis.call('TIME')
local wallMs = time[1] * 1000.0 + math.floor(time[2] / 1000)
local values = storage.fetch(settings.hasLongValues and OWN_KEYS or OWN_KEYS + count)
local marker, oldClock = values[1], values[3]
local reply = { id, wallMs, RAN, oldClock and 1 or 0, 0, 0, 0, 0 }

local function answer(status, size)
  reply[3] = status
  return struct.pack('<' .. string.rep('d', size), unpack(reply, 1, size))
end

-- A client may send a call again, or hold it back through an outage. The marker is the last reply on this lane.
local lastId = marker and #marker >= 32 and struct.unpack('<d', marker) or 0
if lastId == id then return marker end
if lastId > id and lastId < id + 2 ^ 32 then return answer(LATE, 4) end

local status, size, keepMs = CANCELLED, 4, 0
if not settings.cancel then
  if wallMs > deadline then return answer(LATE, 4) end

  -- A test's clock may stand still while keys expire by the real one.
  if settings.testNow then storage.spareMs = 3600000 end
  local occasion = clock.tick(settings.testNow and settings.testNow + 0.0 or wallMs, values[2], oldClock)
  local allTerms = { false }
  for i = 1, #ARGV - OWN_ARGS do
    local terms = readTerms(ARGV[OWN_ARGS + i], occasion)
    if oldClock and terms.layout.older and not settings.count then return answer(NEEDS_OLD_KEYS, 4) end
    if terms.kind ~= 'consume' and terms.kind ~= 'peek' then keepMs = MARKER_MAX_MS end
    allTerms[i] = terms
  end
  if count == 0 then require('probe')(KEYS[1]) end

  local longestMs
  size, longestMs = require('engine')({
    id = id, now = occasion.now, count = count, terms = allTerms, order = settings.order,
    keysBefore = OWN_KEYS, oldKeysBefore = oldClock and settings.count and OWN_KEYS + count,
  }, reply, size)
  clock.save(KEYS[2], occasion, longestMs)
  status, keepMs = RAN, math.max(keepMs, math.min(longestMs, MARKER_MAX_MS))
end

local bytes = answer(status, size)
keepMs = math.max(keepMs, MARKER_GRACE_MS, deadline - wallMs + MARKER_GRACE_MS)
redis.call('SET', KEYS[1], bytes, 'PX', string.format('%d', keepMs))
return bytes
