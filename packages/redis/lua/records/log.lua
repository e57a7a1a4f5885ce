-- The layout of a log. Its bytes are in log-plain.lua or, for whatever a plain log cannot hold, log-extended.lua.

local HEAD_SIZE = 42

local plainShape = require('records/log-plain')

return function(terms, batch)
  local usual = terms.shape or plainShape(terms, batch.now)
  local log = {
    terms = false, step = false, skewMs = 0, mode = '', detailed = false, open = false, save = false, batch = batch,
    key = '', epoch = 0, lock = false, keptUntil = 0, value = '', shape = usual, usual = usual, start = HEAD_SIZE,
    first = 0, last = 0, oldest = 0, newest = 0, used = 0, base = 0,
    -- The use that a plain log was read with, or false once anything else of it has changed.
    storedUse = false,
  }

  -- Returns the value. If that has expired or is not ours, it returns false and empties the log, with a new epoch.
  function log.open(key, value, nth)
    log.key, log.value = key, value
    local epoch, oldest, newest, base, used, keptUntil = usual.read(value or '')
    if value and not epoch and require('records/log-extended').open(log, batch.now) then return value end

    log.shape, log.start, log.first, log.lock = usual, HEAD_SIZE, 0, false
    if epoch and newest + terms.windowMs > batch.now then
      log.epoch, log.oldest, log.newest, log.base, log.used, log.storedUse = epoch, oldest, newest, base, used, used
      log.keptUntil, log.last = keptUntil, (#value - HEAD_SIZE) / usual.size - 1
      return value
    end
    log.epoch, log.value, log.base, log.used, log.storedUse = batch.firstEpoch + nth, '', 0, 0, false
    log.keptUntil, log.last = 0, 0
    return false
  end

  function log.save(lifeMs)
    if not log.lock and log.shape == usual and log.start == HEAD_SIZE then
      if log.used == log.storedUse then return end
      local older = string.sub(log.value, HEAD_SIZE + log.first * usual.size + 1, HEAD_SIZE + log.last * usual.size)
      local bytes, _, keepMs = usual.write(log.epoch, log.oldest, log.newest, log.base, log.used, older, lifeMs)
      if bytes then return bytes, nil, keepMs end
    end
    return require('records/log-extended').save(log, batch, lifeMs)
  end

  return log
end
