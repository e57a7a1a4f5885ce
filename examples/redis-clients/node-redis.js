// A node-redis client that reports its errors, and replaces a connection that has gone silent.
const { createClient } = require('redis');

function openRedis(url, silenceMs = 5000) {
  const client = createClient({
    url,
    pingInterval: silenceMs / 5,
    // With no reconnectStrategy of your own, the client gives up for good at the first socketTimeout.
    socket: { socketTimeout: silenceMs, reconnectStrategy: 500 },
  });
  const report = (error) => console.error(`Redis: ${error.message}`);
  // With no listener, the first error ends the process.
  client.on('error', report);

  // Every write restarts socketTimeout, so a busy connection needs a timer that only answers restart.
  const silence = setTimeout(() => {
    if (!client.isReady) return;
    client.destroy();
    client.connect().catch(report);
  }, silenceMs).unref();
  client.on('ready', () => silence.refresh());
  client.on('ping-interval', () => silence.refresh());

  // Not awaited, so that the app starts while Redis is down.
  client.connect().catch(report);
  return client;
}

module.exports = { openRedis };
