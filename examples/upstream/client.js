const { createLimiter } = require('sluicegate');

/** Returns a `fetch` that stays within one upstream's limit, together with every process that shares `store`. */
function politeFetch(store) {
  const limiter = createLimiter({
    store,
    limits: [
      { name: 'upstream-rate', limit: 30, window: '2s' },
      // With one call at a time, each goes only when the last has said that there is room for it.
      { name: 'upstream-calls', algorithm: 'concurrency', limit: 1 },
    ],
  });
  const fetchInTurn = limiter.wrap(
    async (url, init) => {
      const response = await fetch(url, init);
      await limiter.obey('upstream', response);
      return response;
    },
    { key: 'upstream', maxWait: '1m' },
  );

  return async (url, init) => {
    for (let tries = 1; ; tries++) {
      const response = await fetchInTurn(url, init);
      if (response.status !== 429 || tries === 3) return response;
      await response.body?.cancel();
    }
  };
}

module.exports = { politeFetch };
