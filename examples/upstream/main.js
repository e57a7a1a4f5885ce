// node main.js URL COUNT: fetches the URL that many times. Run several at once, with the same REDIS_URL.
const Redis = require('ioredis');
const { redisStore } = require('sluicegate/redis');
const { politeFetch } = require('./client');

async function main(url, count) {
  const client = new Redis(process.env.REDIS_URL);
  const get = politeFetch(redisStore({ client, timeout: '5s' }));
  const responses = await Promise.all(Array.from({ length: count }, () => get(url)));
  console.log(`${responses.filter((response) => response.ok).length} of ${count} succeeded`);
  client.disconnect();
}

main(process.argv[2], Number(process.argv[3]));
