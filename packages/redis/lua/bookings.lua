-- The twin of engine/bookings.ts, and of `bookedMs` in engine/transact.ts. `terms.units` is set if the op books.

local max, min = math.max, math.min
local MEMORY_MS, LEAD_JOBS, LEAD_SHARE, MOST_OWED = 1000, 4, 1 / 4, 5
-- The fourth and eighth numbers are 0, so in a list of leases a booking reads as two that have ended.
local FORMAT, SIZE = '<dddddddd', 64

local function live(bookings, now)
  local kept, wanted = {}, false
  for _, booking in ipairs(bookings or kept) do
    if booking.endsAt > now then kept[#kept + 1], wanted = booking, wanted or booking.units > 0 end
  end
  return wanted and kept or nil
end

local function ownOf(bookings, terms)
  for _, booking in ipairs(bookings) do
    if booking.booker == terms.booker then return booking end
  end
end

local function servedTo(own, bookings, terms)
  local least = math.huge
  for _, other in ipairs(bookings) do
    if other ~= own and other.units > 0 then least = min(least, other.served) end
  end
  if least == math.huge then return own and own.served or 0 end
  return own and max(own.served, own.units == 0 and least or least - MOST_OWED * terms.capacity) or least
end

local function unitsAhead(bookings, terms)
  local own = ownOf(bookings, terms)
  -- Only charges that hold slots have an owner.
  local lead = terms.owner and own and max(LEAD_JOBS * terms.cost, math.floor(LEAD_SHARE * terms.capacity)) or 0
  local finish, ahead, winsTies = servedTo(own, bookings, terms) + terms.cost - lead, 0, true
  for _, other in ipairs(bookings) do
    if other == own then winsTies = false end
    if other.units > 0 and other.capacity >= terms.capacity then
      if not terms.booker then
        ahead = ahead + other.units
      elseif other == own then
        ahead = ahead + (terms.units and 0 or other.cost)
      else
        local turns = math.floor((finish - other.served - (winsTies and 0 or 1)) / other.cost)
        ahead = ahead + max(0, min(turns * other.cost, other.units))
      end
    end
  end
  return ahead
end

-- Until there is room for this charge beside the turns that come before it; 0 if they are not in its way.
local function bookedMs(record, now)
  local terms = record.terms
  local cost, capacity, bookings = terms.cost, terms.capacity, live(record.lock.bookings, now)
  local attempts = terms.kind == 'consume' or terms.kind == 'peek'
  if not bookings or not attempts or terms.dryRun or cost == 0 or cost > capacity then return 0 end
  local total = cost + unitsAhead(bookings, terms)
  if total == cost then return 0 end
  terms.cost = min(total, capacity)
  local waitMs = record.step(record, terms, now, 'look')
  terms.cost = cost
  if total <= capacity then return waitMs end
  return waitMs + max(1, math.ceil((total - capacity) * terms.windowMs / max(terms.limit, 1)))
end

local function rebook(bookings, terms, now, took)
  local cost, own = terms.cost, ownOf(bookings, terms)
  local served = servedTo(own, bookings, terms)
  if not own then
    own = { booker = terms.booker, cost = cost, units = 0, capacity = terms.capacity }
    bookings[#bookings + 1] = own
  end
  own.served = served + (took and cost or 0)
  if terms.units then
    own.cost, own.capacity = cost, terms.capacity
    own.units = (cost == 0 or cost > terms.capacity) and 0 or max(0, terms.units - (took and cost or 0))
  end
  if own.units == 0 then
    own.endsAt = now + MEMORY_MS
  elseif terms.units then
    own.endsAt = now + terms.bookedForMs
  end
  return bookings
end

local function after(bookings, terms, now, took)
  bookings = live(bookings, now)
  if not terms.booker or not (terms.units or took and bookings) then return bookings end
  return live(rebook(bookings or {}, terms, now, took), now)
end

local function encode(bookings)
  local rows = {}
  for i, each in ipairs(bookings) do
    rows[i] = struct.pack(FORMAT, each.booker, each.cost, each.units, 0, each.capacity, each.served, each.endsAt, 0)
  end
  return table.concat(rows)
end

-- Gives a record's lock the bookings that `bytes` begin with, and returns the rest of the bytes.
local function decodeInto(record, bytes)
  local bookings, at = {}, 1
  while at + SIZE - 1 <= #bytes do
    local booker, cost, units, zero, capacity, served, endsAt = struct.unpack(FORMAT, bytes, at)
    if zero ~= 0 then break end
    bookings[#bookings + 1] =
      { booker = booker, cost = cost, units = units, capacity = capacity, served = served, endsAt = endsAt }
    at = at + SIZE
  end
  if at == 1 then return bytes end
  record.lock = record.lock or require('lock').new(0)
  record.lock.bookings = bookings
  return string.sub(bytes, at)
end

return { bookedMs = bookedMs, after = after, encode = encode, decodeInto = decodeInto }
