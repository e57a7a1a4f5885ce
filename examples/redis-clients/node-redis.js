// A node-redis client that reports its errors, and replaces a connection that has gone silent.
const { createClient } = require('redis');

function openRedis(url, silenceMs = 5000) {
  const client = createClient({
    url,
    pingInterval: silenceMs / 5,
    // With no reconnectStrategy of your own, the client gives up for good at the first socketTimeout.
    socket: { socketTimeout: silenceMs, reconnectStrategy: 500 },
  });
  // With no listener, the first error ends the process.
  client.on('error', (error) => console.error(`Redis: ${error.message}`));
  // It keeps trying until it is destroyed. Nothing waits for it, so the app starts while Redis is down.
  const connect = () => client.connect().catch(() => undefined);

  // Every write restarts socketTimeout, so a busy connection needs a timer that only answers restart.
  const silence = setTimeout(() => {
    if (!client.isReady) return;
    client.destroy();
    connect();
  }, silenceMs).unref();
  client.on('ready', () => silence.refresh());
  client.on('ping-interval', () => silence.refresh());

  connect();
  return client;
}

module.exports = { openRedis };
