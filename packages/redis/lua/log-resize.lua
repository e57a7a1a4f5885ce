-- Chooses entries that can hold the log as it is, and as its limit will let it grow.

local finish, times, units
if oldest < newest then
  INCLUDE('log-search')
  INCLUDE('log-edit')
  finish, times, units = close, open(head)
end

local spanMs, most, forTime, forSum = max(windowMs, newest - oldest), max(limit, used), 1, 0
while 256 ^ forTime <= spanMs do forTime = forTime + 1 end
while most > RESOLUTION and 256 ^ forSum <= most and forSum < 6 do forSum = forSum + 1 end
e = forTime * 8 + forSum
if e ~= sizes then
  INCLUDE('log-shape')
end
if finish then finish(times, units, 0) end
