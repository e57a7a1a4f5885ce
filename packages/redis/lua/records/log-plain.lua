-- The bytes of a plain log: format 2 in docs/redis-format.md, with no extension, last used under the same amounts,
-- and in the shape that suits those. Gives that shape, with the functions `read` and `write`.

local MARK, SIGNATURE, HEAD, HEAD_SIZE, LONG = 0xF5A2, '<HI5I6I5B', '<c19BI4I6I6I6', 42, 1024
-- Redis doubles the memory of a value that outgrows it. So a log grows in place up to SMALL, and is then written
-- whole. Redis then allocates 448 bytes when it next grows, and a full log of 100 fits in ROOMY of those.
local SMALL, ROOMY, TIGHT_FORM, ROOMY_FORM = 172, 442, 0, 1

local shapeFor = require('records/log-shape')

return function(terms, now)
  local shape, unpackAt = shapeFor(2 * terms.windowMs, terms.limit), struct.unpack
  local format, size, times, sums = shape.format, shape.size, shape.times, shape.sums
  local signature = struct.pack(SIGNATURE, MARK, terms.limit, terms.windowMs, terms.capacity, shape.code)

  -- Returns a plain log's fields, or nothing for any other value. `room` is the size to which it may grow in place.
  function shape.read(value)
    local length = #value
    if length <= HEAD_SIZE then return end
    local itsSignature, form, epoch, keptUntil, oldest, base = unpackAt(HEAD, value)
    if itsSignature ~= signature or form > ROOMY_FORM or (length - HEAD_SIZE) % size ~= 0 then return end
    local time, sum = unpackAt(format, value, length - size + 1)
    local newest = oldest + (time - oldest) % times
    local room = form == ROOMY_FORM and ROOMY or length > SMALL and length or SMALL
    -- A merge may have moved a lone entry, and then the head must be put right before another follows.
    if length == HEAD_SIZE + size and newest ~= oldest then oldest, room = newest, length end
    return epoch, oldest, newest, base, (sum - base) % sums, keptUntil, room
  end

  -- A whole value, no offset, and how long to keep it; or nothing, if the log has outgrown this form. `older` is
  -- the bytes of all its entries but the newest.
  function shape.write(epoch, oldest, newest, base, used, older, lifeMs)
    -- The key expires a sixteenth late, so that its next hits can leave the expiry alone.
    local lateMs, length = (lifeMs - lifeMs % 16) / 16, HEAD_SIZE + #older + size
    if used >= sums or newest - oldest + lateMs >= times or length >= LONG then return end
    local form = length > SMALL - 16 and length <= SMALL + 16 and ROOMY_FORM or TIGHT_FORM
    local head = struct.pack(HEAD, signature, form, epoch, now + lifeMs + lateMs, oldest, base)
    return head .. older .. struct.pack(format, newest, base + used), nil, lifeMs + lateMs
  end

  terms.shape = shape
  return shape
end
