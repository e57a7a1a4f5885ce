const { addressKey, createLimiter } = require('sluicegate');
const { WebSocketServer } = require('ws');

const POLICY_VIOLATION = 1008;

function createLimitedSockets(server, onMessage) {
  const connections = createLimiter({ algorithm: 'concurrency', limit: 3 });
  const messages = createLimiter({ limit: 20, window: '10s' });

  return new WebSocketServer({ server, maxPayload: 65_536 }).on('connection', (socket, req) => {
    const client = addressKey(req.socket.remoteAddress);
    socket.on('error', () => socket.terminate());

    const slot = connections.consume(client);
    if (!slot.allowed) return socket.close(POLICY_VIOLATION, 'Too many connections');
    socket.on('close', () => connections.release(slot));

    socket.on('message', (data) => {
      if (messages.consume(client).allowed) onMessage(socket, data);
      else socket.close(POLICY_VIOLATION, 'Too many messages');
    });
  });
}

module.exports = { createLimitedSockets };
