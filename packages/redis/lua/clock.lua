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

-- What format 1 stored was timed by a clock of its own, so `now` is never behind that one.
local function tick(wallMs, value, oldValue)
  local seenAt, skewMs, neededUntil = read(value)
  local oldSeenAt, oldSkewMs = read(oldValue)
  local now = math.max(wallMs + skewMs, seenAt, wallMs + oldSkewMs, oldSeenAt)
  local moved = now > seenAt or now - wallMs > skewMs
  return { now = now, skewMs = now - wallMs, moved = moved, neededUntil = neededUntil }
end

-- The clock's key outlasts all that was timed by it.
local function save(key, occasion, longestMs)
  local now, skewMs = occasion.now, occasion.skewMs
  local neededUntil = math.max(occasion.neededUntil, now + longestMs)
  if neededUntil > now - skewMs and (occasion.moved or neededUntil > occasion.neededUntil) then
    require('storage').set(key, struct.pack(FORMAT, MARK, now, skewMs, neededUntil), neededUntil - now + skewMs)
  end
end

return { tick = tick, save = save }
