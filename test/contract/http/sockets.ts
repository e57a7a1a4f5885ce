import { once } from 'node:events';
import { request, type IncomingHttpHeaders, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
}

const open: Server[] = [];

afterEach(async () => {
  const closing = open.splice(0).map((server) => {
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    return closed;
  });
  await Promise.all(closing);
});

/** Serves on loopback or a Unix socket until the test ends. Each request has a connection of its own. */
export async function listen(server: Server, socketPath?: string) {
  open.push(server);
  await once(server.listen(socketPath ? { path: socketPath } : { host: '127.0.0.1', port: 0 }), 'listening');
  const { port } = server.address() as AddressInfo;
  const target = socketPath ? { socketPath } : { host: '127.0.0.1', port };

  function get(headers: Record<string, string | number> = {}, path = '/', method = 'GET') {
    const sent = request({ ...target, path, method, headers, agent: false });
    const reply = new Promise<Reply>((resolve, reject) => {
      sent.on('error', reject).end();
      sent.on('response', (res) => {
        res
          .setEncoding('utf8')
          .toArray()
          .then(
            (parts) => resolve({ status: res.statusCode!, headers: res.headers, text: parts.join('') }),
            reject,
          );
      });
    });
    const hangUp = (): void => void (reply.catch(() => undefined), sent.destroy());
    return Object.assign(reply, { hangUp });
  }

  /** The statuses of requests sent one after another: so many alike, or one for each set of headers. */
  async function statuses(requests: number | Record<string, string | number>[], headers = {}) {
    const seen: number[] = [];
    for (const each of typeof requests === 'number' ? Array(requests).fill(headers) : requests) {
      seen.push((await get(each)).status);
    }
    return seen;
  }

  return { port, get, statuses };
}

/** The warnings of the current test. Call it once, at the top of a file. */
export function watchWarnings() {
  const warnings: { code: string; message: string }[] = [];
  let spy: jest.SpyInstance;
  beforeEach(() => {
    warnings.length = 0;
    spy = jest.spyOn(process, 'emitWarning').mockImplementation((message, options) => {
      warnings.push({ code: options?.code, message: String(message) });
    });
  });
  afterEach(() => spy.mockRestore());
  return warnings;
}
