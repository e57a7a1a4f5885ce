const { execute, getOperationAST, getVariableValues, GraphQLError } = require('graphql');
const { Kind, parse, validate, valueFromASTUntyped } = require('graphql');
const { createLimiter } = require('sluicegate');

/** A point for each field that the answer may hold. A list's `first` multiplies all that is inside it. */
function costOf(document, operation, variables) {
  const fragments = document.definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);
  // Fragments that use each other twice would take exponential time to price afresh.
  const priced = new Map();
  const inside = ({ selectionSet: set }) => {
    if (set && !priced.has(set))
      priced.set(
        set,
        set.selections.reduce((sum, node) => sum + price(node), 0),
      );
    return priced.get(set) ?? 0;
  };
  const price = (node) => {
    if (node.kind === Kind.INLINE_FRAGMENT) return inside(node);
    if (node.kind === Kind.FRAGMENT_SPREAD)
      return inside(fragments.find(({ name }) => name.value === node.name.value));
    const first = node.arguments.find(({ name }) => name.value === 'first');
    const items = first ? valueFromASTUntyped(first.value, variables) : 1;
    return Math.max(1, items ?? 1) * (1 + inside(node));
  };
  return Math.min(inside(operation), Number.MAX_SAFE_INTEGER);
}

function createLimitedExecutor(schema, rootValue) {
  const limiter = createLimiter({ algorithm: 'token-bucket', limit: 1000, window: '1m' });

  return async (client, { query, operationName, variables: variableValues = {} }) => {
    const document = parse(query, { maxTokens: 5000 });
    const errors = validate(schema, document);
    if (errors.length > 0) return { errors };
    const operation = getOperationAST(document, operationName);
    if (!operation) return { errors: [new GraphQLError('Name one operation')] };
    const variables = getVariableValues(schema, operation.variableDefinitions, variableValues);
    if (variables.errors) return { errors: variables.errors };

    const cost = costOf(document, operation, variables.coerced);
    const { allowed, retryAfterMs } = await limiter.consume(client, cost);
    if (allowed) return execute({ schema, document, rootValue, operationName, variableValues });
    const extensions = { code: 'RATE_LIMITED', cost, ...(retryAfterMs < Infinity && { retryAfterMs }) };
    return { errors: [new GraphQLError('Too many points', { extensions })] };
  };
}

module.exports = { createLimitedExecutor };
