import { once } from 'node:events';
import { connect, constants, createServer } from 'node:http2';
import { onNodeResponseEnd } from './framework';

test.each([
  ['answered', 201],
  ['cancelled', undefined],
  ['cancelled before anyone listens', undefined],
])('an HTTP/2 response that is %s ends once, with %p', async (fate, status) => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const client = connect(`http://127.0.0.1:${server.address().port}`);
  const stream = client.request().resume();
  const [, res] = await once(server, 'request');
  const ended = jest.fn();
  const late = fate.endsWith('listens');
  if (!late) onNodeResponseEnd(res, ended);
  if (fate === 'answered') res.writeHead(201).end();
  else stream.close(constants.NGHTTP2_CANCEL);
  await once(res, 'close');
  if (late) onNodeResponseEnd(res, ended);
  client.close();
  await new Promise((resolve) => server.close(resolve));
  expect(ended.mock.calls).toEqual([[status]]);
});
