-- From Lua 5.3 on, whole numbers are a type of their own, whose products wrap round.
return function(allTerms)
  for _, terms in ipairs(allTerms) do
    for name, value in pairs(terms) do terms[name] = type(value) == 'number' and value + 0.0 or value end
  end
end
