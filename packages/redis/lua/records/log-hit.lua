-- The quick way for a log: a hit that is admitted, on a new key or on a plain log in which nothing has expired. The
-- rule's own `take` decides it, but no record is filled in, which is a quarter of a decision's time in Redis.

local HEAD_SIZE = 42

local plainShape = require('records/log-plain')

-- Makes a function that returns what engine.lua does, less the reply's size, or nothing if this is not such a hit.
return function(terms, batch, rule)
  local shape, take, pack = terms.shape or plainShape(terms, batch.now), rule.take, struct.pack
  local read, format, size, horizon = shape.read, shape.format, shape.size, batch.now - terms.windowMs

  return function(value, nth)
    local epoch, oldest, newest, base, used, keptUntil, room, isNewEntry
    if value then
      epoch, oldest, newest, base, used, keptUntil, room = read(value)
      if not epoch or oldest <= horizon then return end
    elseif terms.hasOldKey then
      return
    else
      epoch, value, base, used, room = batch.firstEpoch + nth, '', 0, 0, 0
    end

    used, newest, isNewEntry = take(terms, batch, used, newest, false)
    if not used then return end
    local offset, lifeMs = isNewEntry and #value or #value - size, newest - horizon
    if offset <= HEAD_SIZE then oldest = newest end
    if room > 0 and offset + size <= room and batch.now + lifeMs < keptUntil then
      return epoch, newest, used, oldest - horizon, lifeMs, pack(format, newest, base + used), offset
    end
    local older = offset > HEAD_SIZE and string.sub(value, HEAD_SIZE + 1, offset) or ''
    return epoch, newest, used, oldest - horizon, lifeMs, shape.write(epoch, oldest, newest, base, used, older, lifeMs)
  end
end
