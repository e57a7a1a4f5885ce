-- Only what every version of Lua has, since Redis runs 5.1 and Dragonfly 5.4, and what both servers add.
std = 'min'
read_globals = { 'ARGV', 'KEYS', 'cjson', 'redis', 'struct', 'unpack' }
-- The standard libraries that the servers leave out.
not_globals = { 'arg', 'debug', 'dofile', 'io', 'loadfile', 'os', 'package', 'print' }
