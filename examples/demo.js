// npm run demo: starts the Express example with a limit of 5, and asks it six times.
const { once } = require('node:events');

Object.assign(process.env, { LIMIT: '5', PORT: '0' });
const server = require('./express/app');

async function main() {
  await once(server, 'listening');
  for (let i = 0; i < 6; i++) {
    const response = await fetch(`http://127.0.0.1:${server.address().port}/`);
    const body = await response.json();
    const remaining = response.headers.get('RateLimit-Remaining');
    console.log(`GET / -> ${response.status} ${response.statusText}, ${remaining} left`);
    if (response.ok) continue;
    console.log();
    for (const [name, value] of response.headers) {
      if (/^(ratelimit|retry-after|content-type)/.test(name)) console.log(`${name}: ${value}`);
    }
    console.log(`\n${JSON.stringify(body, null, 2)}`);
  }
}

main().finally(() => server.close());
