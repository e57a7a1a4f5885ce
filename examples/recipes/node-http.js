const { createServer } = require('node:http');
const { addressKey, createLimiter } = require('sluicegate');

function createLimitedServer(handle, options = { limit: 100, window: '1m' }) {
  const limiter = createLimiter(options);
  return createServer(async (req, res) => {
    const { allowed, retryAfterMs } = await limiter.consume(addressKey(req.socket.remoteAddress));
    if (allowed) return handle(req, res);
    if (retryAfterMs < Infinity) res.setHeader('Retry-After', Math.ceil(retryAfterMs / 1000));
    res.writeHead(429).end('Too many requests');
  });
}

module.exports = { createLimitedServer };
