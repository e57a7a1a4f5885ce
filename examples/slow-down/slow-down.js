const { rateLimit } = require('sluicegate/express');

/** After 5 requests in 15 minutes, each waits 100 ms longer than the last, up to 5 s. The 1,001st is refused. */
const slowDown = [
  rateLimit({ limit: 1000, window: '15m', standardHeaders: false, requestPropertyName: 'slowDown' }),
  (req, res, next) => {
    const delayMs = Math.min(((req.slowDown?.used ?? 0) - 5) * 100, 5000);
    if (delayMs <= 0) return next();
    const timer = setTimeout(next, delayMs);
    res.on('close', () => clearTimeout(timer));
  },
];

module.exports = { slowDown };
