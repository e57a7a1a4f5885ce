// An ioredis client that reports its errors, and replaces a connection that has gone silent.
const { Redis } = require('ioredis');

function openRedis(url, silenceMs = 5000) {
  const client = new Redis(url, { socketTimeout: silenceMs });
  client.on('error', (error) => console.error(`Redis: ${error.message}`));
  return client;
}

module.exports = { openRedis };
