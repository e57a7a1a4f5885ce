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

-- Returns `now`, the skew, and a function that saves the clock so that it outlasts all that was timed by it.
return function(wallMs, value, oldValue)
  local seenAt, skewMs, neededUntil = read(value)
  local now = math.max(wallMs + skewMs, seenAt) + 0.0
  if oldValue then
    -- What format 1 stored was timed by a clock of its own, so `now` is never behind that one.
    local oldSeenAt, oldSkewMs = read(oldValue)
    now = math.max(now, wallMs + oldSkewMs, oldSeenAt)
  end
  local moved = now > seenAt or now - wallMs > skewMs

  return now, now - wallMs, function(key, longestMs, spareMs)
    local keptUntil = now + longestMs > neededUntil and now + longestMs or neededUntil
    if keptUntil > wallMs and (moved or keptUntil > neededUntil) then
      local keepMs = string.format('%d', keptUntil - wallMs + spareMs)
      redis.call('SET', key, struct.pack(FORMAT, MARK, now, now - wallMs, keptUntil), 'PX', keepMs)
    end
  end
end
