-- Reads a charge's terms: its op, its limit and its cost, under the names in src/terms.ts. Charges that differ
-- only in their keys share one table, and one record to work in.

-- From Lua 5.3 on, whole numbers are a type of their own, whose products wrap round.
local function useFloats(fields)
  for name, value in pairs(fields) do
    if type(value) == 'number' then fields[name] = value + 0.0 end
  end
end

-- With `amounts`, the terms take their limit, window and capacity from those.
return function(text, occasion, amounts)
  local terms = cjson.decode(text)
  if _VERSION ~= 'Lua 5.1' then useFloats(terms) end
  if amounts then terms.limit, terms.windowMs, terms.capacity = unpack(amounts) end
  local rule = require(terms.rule)
  terms.rule, terms.text, terms.occasion = rule, text, occasion
  terms.neverFits = terms.cost > terms.capacity or terms.capacity == 0
  terms.layout = terms.old and require(rule.layout.older) or rule.layout
  terms.record = terms.layout.newRecord(terms)
  return terms
end
