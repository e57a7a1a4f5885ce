// Spends some of one key's allowance, then reports what is left of it whenever that changes.
const { createLimiter, gossipStore } = require('sluicegate');

const [port, peers, cost] = process.argv.slice(2);
const store = gossipStore({ host: '127.0.0.1', port, peers, secret: 'a secret for the tests' });
const limiter = createLimiter({ store, limit: 100, window: '1h' });
limiter.consume('k', cost);

let last;
setInterval(() => {
  const { remaining } = limiter.peek('k');
  if (remaining !== last) console.log(`remaining ${(last = remaining)};`);
}, 20);
