-- Takes a batch's charges in order, and writes what each has changed. A charge has a key and `terms`, which hold its
-- op, its limit and its cost under the names in src/terms.ts.

-- A rule may have a quicker way to decide a charge on which nothing but its own arithmetic bears.
local function quickWayFor(terms, batch)
  local isPlain = terms.kind == 'consume' and not (terms.dryRun or terms.provisional or terms.units)
  local rule = require(terms.rule)
  terms.quickWay = isPlain and rule.quickWay and rule.quickWay(terms, batch, rule) or false
  return terms.quickWay
end

-- Adds to the `size` numbers in `reply`: four for each charge, and after all those, the details of any that has
-- some. Returns the new size, and the longest life of a record or its key.
return function(batch, firstTerms, reply, size)
  local KEYS, call, keysBefore, values = KEYS, redis.call, batch.keysBefore, batch.values
  local allTerms, order = batch.settings.terms, batch.settings.order
  if allTerms then allTerms[1] = firstTerms end
  if _VERSION ~= 'Lua 5.1' then require('floats')(allTerms or { firstTerms }) end
  local decimals, detailsAt, longestMs, allFit, lastOfOp = {}, size + 4 * batch.count, 0, true, 0
  local lastTerms, quickWay, decide, found

  for nth = 1, batch.count do
    local terms = firstTerms
    if order then
      terms = allTerms[order[nth]]
      if nth > lastOfOp then
        allFit = true
        if terms.charges then allFit, lastOfOp, found = require('all-or-none')(batch, nth, quickWayFor) end
      end
    end
    if terms ~= lastTerms then
      lastTerms, quickWay = terms, terms.quickWay
      if quickWay == nil then quickWay = quickWayFor(terms, batch) end
    end
    local key, value = KEYS[keysBefore + nth], values[keysBefore + nth]
    if value == nil then value = require('fetch')(key, terms) end

    -- There are bytes to write at an offset, or a whole value and how long to keep it, or nothing.
    local epoch, stamp, used, resetMs, lifeMs, bytes, offset, keepMs
    if found and found[nth] then
      epoch, stamp, used, resetMs, lifeMs, bytes, offset, keepMs = unpack(found[nth], 1, 8)
    elseif quickWay and allFit then
      epoch, stamp, used, resetMs, lifeMs, bytes, offset, keepMs = quickWay(value, nth)
    end
    if not bytes then
      decide = decide or require('engine')
      detailsAt, epoch, stamp, used, resetMs, lifeMs, bytes, offset, keepMs =
        decide(batch, nth, terms, key, value, allFit, reply, detailsAt)
    end
    reply[size + 1], reply[size + 2], reply[size + 3], reply[size + 4] = epoch, stamp, used, resetMs
    size = size + 4
    lifeMs = keepMs or lifeMs
    if lifeMs > longestMs then longestMs = lifeMs end

    if bytes then
      -- Redis is slow to turn a number into an argument, and a batch uses the same few again and again.
      local number = offset or keepMs + batch.spareMs
      local decimal = decimals[number]
      if not decimal then
        decimal = string.format('%d', number)
        decimals[number] = decimal
      end
      if offset then
        call('SETRANGE', key, decimal, bytes)
      else
        call('SET', key, bytes, 'PX', decimal)
      end
    end
  end
  return detailsAt, longestMs
end
