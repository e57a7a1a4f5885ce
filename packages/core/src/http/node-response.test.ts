import { once } from 'node:events';
import { connect, constants, createServer } from 'node:http2';
import { watchNodeResponse } from './node-response';

describe.each(['GET', 'HEAD'])('an HTTP/2 %s', (method) => {
  test.each([
    ['answered', [201]],
    ['cancelled', ['hung up', 201]],
    ['cancelled before anyone listens', ['hung up', 201]],
  ])('that is %s tells its watcher %j', async (fate, expected) => {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const client = connect(`http://127.0.0.1:${server.address().port}`);
    const stream = client.request({ ':method': method }).resume();
    const [, res] = await once(server, 'request');
    const heard = [];
    const watch = () =>
      watchNodeResponse(res, { hungUp: () => heard.push('hung up'), ended: (status) => heard.push(status) });
    const late = fate.endsWith('listens');
    const closed = once(res.stream, 'close');
    if (!late) watch();
    if (fate === 'answered') res.writeHead(201).end();
    else stream.close(constants.NGHTTP2_CANCEL);
    await closed;
    if (late) watch();
    if (fate !== 'answered') res.writeHead(201);
    client.close();
    await new Promise((resolve) => server.close(resolve));
    expect(heard).toEqual(expected);
  });
});
