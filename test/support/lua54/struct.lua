-- Redis's `struct` library, on Lua 5.4's string.pack. Unlike that, it cuts a fraction and the high bytes off an
-- integer, and gives every number back as a float. It has no alignment, and no integer over 8 bytes.

local INTEGER_SIZES = { b = 1, h = 2, i = 4, l = 8 }

--- Iterates over a format, giving each field's letter, size and byte order.
local function fields(format)
  local nextOption, order = format:gmatch('(%S)(%d*)'), '<'
  return function()
    for letter, digits in nextOption do
      local integerSize = INTEGER_SIZES[letter:lower()]
      local size = integerSize or ({ c = 1, d = 8, f = 4, s = 0, x = 1 })[letter]
      if letter == '<' or letter == '>' then
        order = letter
      elseif not size or digits ~= '' and not letter:find('[ciI]') then
        error(("invalid format option '%s%s'"):format(letter, digits), 3)
      else
        return letter, tonumber(digits) or size, order
      end
    end
  end
end

local function packInteger(number, size, order)
  number = number + 0.0
  if number >= 2 ^ 63 then number = number - 2 ^ 64 end
  local bytes = string.pack('<i8', (math.modf(number))):sub(1, size)
  return order == '<' and bytes or bytes:reverse()
end

local function unpackInteger(bytes, signed, order)
  if bytes == '' then return 0.0 end
  local number = string.unpack(order .. (signed and 'i' or 'I') .. #bytes, bytes) + 0.0
  return not signed and number < 0 and number + 2 ^ 64 or number
end

local struct = {}

function struct.pack(format, ...)
  local values, used, pieces = { ... }, 0, {}
  local function take(convert)
    used = used + 1
    local value = values[used]
    return value and convert(value) or error(("bad argument #%d to 'pack'"):format(used + 1), 3)
  end
  for letter, size, order in fields(format) do
    local piece
    if letter == 'x' then
      piece = '\0'
    elseif letter == 's' then
      piece = take(tostring) .. '\0'
    elseif letter == 'c' then
      local text = take(tostring)
      if #text < size then error('string too short', 2) end
      piece = size == 0 and text or text:sub(1, size)
    elseif letter == 'd' or letter == 'f' then
      piece = string.pack(order .. letter, take(tonumber))
    else
      piece = packInteger(take(tonumber), size, order)
    end
    pieces[#pieces + 1] = piece
  end
  return table.concat(pieces)
end

function struct.unpack(format, data, from)
  local at, values = math.tointeger(from or 1), {}
  if not at then error("bad argument #3 to 'unpack' (number has no integer representation)", 2) end
  if at < 1 then error('offset must be 1 or greater', 2) end
  for letter, size, order in fields(format) do
    if letter == 's' then
      size = (data:find('\0', at, true) or error('unfinished string in data', 2)) - at + 1
    elseif letter == 'c' and size == 0 then
      size = math.floor(tonumber(table.remove(values)) or error("format 'c0' needs a previous size", 2))
    end
    if size < 0 or at + size - 1 > #data then error('data string too short', 2) end
    local bytes = data:sub(at, at + size - 1)
    at = at + size
    if letter == 's' then
      values[#values + 1] = bytes:sub(1, -2)
    elseif letter == 'c' then
      values[#values + 1] = bytes
    elseif letter == 'd' or letter == 'f' then
      values[#values + 1] = string.unpack(order .. letter, bytes)
    elseif letter ~= 'x' then
      values[#values + 1] = unpackInteger(bytes, letter == letter:lower(), order)
    end
  end
  values[#values + 1] = at
  return table.unpack(values)
end

function struct.size(format)
  local total = 0
  for letter, size in fields(format) do
    if size == 0 and letter:find('[cs]') then error(("option '%s' has no fixed size"):format(letter), 2) end
    total = total + size
  end
  return total
end

return struct
