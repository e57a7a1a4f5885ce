/** Calls `listener` whenever a store on this new pool has locked its rows and is about to send its commit. */
function beforeCommit(pool, listener) {
  pool.on('connect', (client) => {
    const query = client.query.bind(client);
    client.query = (trip, ...rest) => {
      if (trip.queries?.at(-1).text === 'COMMIT') listener();
      return query(trip, ...rest);
    };
  });
}

module.exports = { beforeCommit };
