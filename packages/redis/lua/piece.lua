-- A script of its own, for a slot that is migrating: it applies one charge, and touches no key but that charge's.
-- src/migration.ts writes its input. Its answer has the form of batch.lua's.
--
-- KEYS: the charge's key.
-- ARGV: the call's id, the charge's terms, and the values of the clock, the clock of format 1 and the key of format 1,
-- each empty if there is none. With only an id, it is a probe.

local RAN = 1

local clock = require('clock')
local applyCharges = require('charges')

local id, time = ARGV[1] + 0.0, redis.call('TIME')
local wallMs = time[1] * 1000.0 + math.floor(time[2] / 1000)
local reply, size = { id, wallMs, RAN, 0 }, 4

if ARGV[2] then
  local now = clock.tick(wallMs, ARGV[3], ARGV[4])
  local batch = {
    now = now, skewMs = now - wallMs, keysBefore = 0, count = 1, values = {}, settings = {},
    firstEpoch = id * 1009 % 2 ^ 29, spareMs = 0, oldValue = ARGV[5],
  }
  size = applyCharges(batch, cjson.decode(ARGV[2]), reply, size)
else
  require('probe')(KEYS[1])
end
return struct.pack('<' .. string.rep('d', size), unpack(reply, 1, size))
