-- The twin of rules/concurrency.ts. The list has a lease for each process that holds slots: its owner, its slots,
-- since when, and until when.

local LEASE, LEASE_SIZE, RETRY_MS = '<dddd', 32, 1000
local LATEST = math.huge

-- Drops the leases that have run out. Returns the caller's, with no slots if it had none, and the others together.
local function liveLeases(state, terms, now)
  local own = { slots = 0, since = now, endsAt = now }
  local others, list = { slots = 0, endsAt = now }, state.list
  for at = 1, #list - LEASE_SIZE + 1, LEASE_SIZE do
    local owner, slots, since, endsAt = struct.unpack(LEASE, list, at)
    if endsAt > now and owner == terms.owner then
      own.slots, own.since, own.endsAt = slots, since, endsAt
    elseif endsAt > now then
      others[#others + 1] = string.sub(list, at, at + LEASE_SIZE - 1)
      others.slots, others.endsAt = others.slots + slots, math.max(others.endsAt, endsAt)
    end
  end
  return own, others
end

local function keep(state, terms, own, others)
  if own.slots > 0 then others[#others + 1] = struct.pack(LEASE, terms.owner, own.slots, own.since, own.endsAt) end
  state.list = table.concat(others)
end

local function step(state, terms, now, mode)
  local own, others = liveLeases(state, terms, now)
  local fits = others.slots + own.slots + terms.cost <= terms.limit
  if mode == 'take' and fits or mode == 'force' then
    own.slots, own.endsAt = own.slots + terms.cost, now + terms.leaseMs
  end
  keep(state, terms, own, others)
  local endsAt = math.max(others.endsAt, own.slots > 0 and own.endsAt or now)
  return fits and 0 or RETRY_MS, others.slots + own.slots, 0, endsAt - now, own.since
end

local function refund(state, terms, now, since)
  local own, others = liveLeases(state, terms, now)
  if since == own.since or since == LATEST then own.slots = math.max(0, own.slots - terms.cost) end
  keep(state, terms, own, others)
end

local function renew(state, terms, now)
  local own, others = liveLeases(state, terms, now)
  own.slots, own.endsAt = math.max(terms.least, math.min(own.slots, terms.cost)), now + terms.leaseMs
  keep(state, terms, own, others)
end

return { layout = 'records/cells', cells = 0, step = step, refund = refund, renew = renew }
