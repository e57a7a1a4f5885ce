// UPSTREAM=https://llm.example.com UPSTREAM_KEY=... node examples/llm-proxy/main.js
// curl -N http://127.0.0.1:3000/v1/chat/completions -H 'X-Api-Key: key-ann' --json '{"model":"...","messages":[]}'
const createApp = require('./app');

const { UPSTREAM, UPSTREAM_KEY, PORT = 3000 } = process.env;
if (!UPSTREAM) throw new Error('Set UPSTREAM to the origin of a chat completions API');

const users = new Map([['key-ann', 'ann']]);
const userOf = (req) => users.get(req.get('X-Api-Key'));

const app = createApp({ upstream: UPSTREAM, upstreamKey: UPSTREAM_KEY, userOf });
const server = app.listen(PORT, '127.0.0.1', (error) => {
  if (error) throw error;
  console.log(`Listening on http://127.0.0.1:${server.address().port}`);
});
