-- The twin of engine/clock.ts. A backward step of the server's clock counts as no time at all: `now` runs skewMs
-- ahead of it from then on.

local FORMAT, SIZE, MARK = '<Hddd', 26, 0xF5A0

-- The latest time seen, the skew, and until when something stored depends on them.
local function read(value)
  if not value or #value ~= SIZE then return 0, 0, 0 end
  local mark, seenAt, skewMs, neededUntil = struct.unpack(FORMAT, value)
  if mark ~= MARK then return 0, 0, 0 end
  return seenAt, skewMs, neededUntil
end

-- Returns `now`, until when the clock is needed, and whether it has moved.
local function tick(wallMs, value, oldValue)
  local seenAt, skewMs, neededUntil = read(value)
  local now = wallMs + skewMs > seenAt and wallMs + skewMs or seenAt
  if oldValue then
    -- What format 1 stored was timed by a clock of its own, so `now` is never behind that one.
    local oldSeenAt, oldSkewMs = read(oldValue)
    now = math.max(now, wallMs + oldSkewMs, oldSeenAt)
  end
  return now, neededUntil, now > seenAt or now - wallMs > skewMs
end

local function save(key, wallMs, now, neededUntil, spareMs)
  local keepMs = string.format('%d', neededUntil - wallMs + spareMs)
  redis.call('SET', key, struct.pack(FORMAT, MARK, now, now - wallMs, neededUntil), 'PX', keepMs)
end

return { tick = tick, save = save }
