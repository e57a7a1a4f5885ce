-- Tries every command that some batch needs, so that a server which refuses one is not taken to be back.
return function(key)
  -- This goes first: a full server takes any write from a script that has made one.
  redis.call('SET', key, '', 'PX', '1000')
  redis.call('SETRANGE', key, '0', '')
  redis.call('GETRANGE', key, '0', '0')
  redis.call('STRLEN', key)
  redis.call('PEXPIRE', key, '1000')
  redis.call('DEL', key)
end
