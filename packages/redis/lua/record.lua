-- Makes the record in which all the charges that have the same terms are decided, one after another.
return function(terms, batch)
  local rule = require(terms.rule)
  local layout = terms.old and require('records/log-format-1').layout or require(rule.layout)
  local record = layout(terms, batch, rule.cells)
  if terms.hasOldKey then require('records/log-format-1').copyWhenEmpty(record, batch) end
  record.terms, record.step, record.skewMs = terms, rule.step, batch.skewMs
  -- With nothing in its way, a charge that can fit is taken. The rest is for prepare.lua and details.lua.
  local canFit = terms.cost <= terms.capacity and terms.capacity > 0
  record.mode = terms.kind == 'consume' and canFit and not terms.dryRun and 'take' or 'look'
  record.detailed = terms.provisional or terms.units or false
  terms.record = record
  return record
end
