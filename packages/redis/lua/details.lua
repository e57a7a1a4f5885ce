-- Adds to a reply of `size` numbers what most charges have no need of. Returns the new size.
return function(reply, size, index, details, terms)
  local numbers = {
    index, details.waitMs, details.delayMs,
    details.blockedMs or 0, details.manual and 1 or 0, details.lockoutMs or 0,
    terms.limit, terms.windowMs, terms.capacity,
  }
  for i = 1, #numbers do reply[size + i] = numbers[i] end
  return size + #numbers
end
