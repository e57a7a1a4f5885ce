-- Runs Redis scripts for index.ts, one at a time. Each line that comes in is a Lua expression. Each line that
-- goes out is a word and then JSON, with strings in hexadecimal.

local cjson = { null = io.stdin }

local function receive()
  local line = io.read('l') or os.exit(0)
  return assert(load('return ' .. line, 'message', 't', { null = cjson.null }))()
end

local HEX = {}
for byte = 0, 255 do HEX[string.char(byte)] = ('%02x'):format(byte) end

--- A value as Redis would reply with it: a number loses its fraction, and a list ends at its first nil.
local function toJson(value)
  local kind = type(value)
  if kind == 'string' then return '"' .. value:gsub('.', HEX) .. '"' end
  if kind == 'number' then return ('%d'):format((math.modf(value))) end
  if kind ~= 'table' then return value == true and '1' or 'null' end
  if value.err then return '{"err":' .. toJson(value.err) .. '}' end
  if value.ok then return toJson(value.ok) end
  local items = {}
  for i, item in ipairs(value) do items[i] = toJson(item) end
  return '[' .. table.concat(items, ',') .. ']'
end

local function send(word, value)
  io.write(word, ' ', toJson(value), '\n'):flush()
end

function cjson.decode(text)
  send('decode', text)
  local answer = receive()
  if answer.err then error(answer.err, 2) end
  return answer.value
end

local redis = {}

--- Redis and Dragonfly both write a float with 17 digits: 1.0 is "1" and 9e15 has no exponent, while 1.5 stays.
function redis.pcall(...)
  local words = table.pack(...)
  for i = 1, words.n do
    local word = words[i]
    if type(word) ~= 'string' and type(word) ~= 'number' then
      return { err = 'ERR Lua redis() command arguments must be strings or integers' }
    end
    words[i] = math.type(word) == 'float' and ('%.17g'):format(word) or tostring(word)
  end
  send('call', words)
  return receive()
end

function redis.call(...)
  local reply = redis.pcall(...)
  if type(reply) == 'table' and reply.err then error(reply.err, 0) end
  return reply
end

function redis.error_reply(message) return { err = message } end
function redis.status_reply(message) return { ok = message } end

local globals = {
  redis = redis,
  cjson = cjson,
  struct = dofile((arg[0]:gsub('interpreter%.lua$', 'struct.lua'))),
  unpack = table.unpack,
}
local STANDARD = [[_VERSION assert error getmetatable ipairs math next pairs pcall rawequal rawget rawset select
  setmetatable string table tonumber tostring type xpcall]]
for name in STANDARD:gmatch('%S+') do globals[name] = _G[name] end

-- Debian's build keeps these from earlier versions, and a plain build of 5.4 need not.
for name in ('atan2 cosh frexp ldexp log10 pow sinh tanh'):gmatch('%S+') do rawset(math, name, nil) end

local sandbox = setmetatable({}, {
  __index = function(_, name)
    return globals[name] or error(("Script attempted to access nonexistent global variable '%s'"):format(name), 2)
  end,
  __newindex = function(_, name)
    error(("Attempt to modify a readonly table: global '%s'"):format(name), 2)
  end,
})

local scripts = {}

local function run(job)
  if job.source then scripts[job.sha] = assert(load(job.source, '@user_script', 't', sandbox)) end
  if not scripts[job.sha] then return { err = 'NOSCRIPT No matching script. Please use EVAL.' } end
  globals.KEYS, globals.ARGV = job.keys, job.args
  return scripts[job.sha]()
end

while true do
  local ran, failure = pcall(function(job) send('reply', (run(job))) end, receive())
  if not ran then send('reply', { err = type(failure) == 'table' and failure.err or tostring(failure) }) end
end
