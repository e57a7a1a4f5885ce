import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { Server as TcpServer, type AddressInfo } from 'node:net';
import { isPromise, type Maybe } from 'sluicegate/internal';
import { errorLine, note } from '../terminal';
import { problem, type Checker, type HttpAnswer } from './checker';

/** Proxies pass on all of a client's headers, and nginx accepts 32 kB of them. */
const MAX_HEADER_BYTES = 65_536;
/** Longer than nginx (60 s) and Traefik (90 s) keep a connection, so that we never close one as they use it. */
const KEEP_ALIVE_MS = 150_000;
/** While draining, how long a connection with no check under way has to ask for one. */
const GRACE_MS = 1000;

interface Listening {
  readonly url: string;
  /** Takes no more connections, and resolves once every check on those that are open is answered. */
  drain(): Promise<void>;
}

export async function listen(address: { host: string; port: number }, check: Checker): Promise<Listening> {
  let waiting = 0;
  let draining = false;

  function route(req: IncomingMessage, res: ServerResponse, path: string): Maybe<HttpAnswer | undefined> {
    if (path === '/check' || path.startsWith('/check/')) return check(req, res);
    if (path === '/health') return { status: 200, headers: ['Content-Type', 'text/plain'], body: 'ok\n' };
    return problem(404, 'Not Found', 'The routes are /check, /check/nginx, /check/PATH and /health');
  }

  function send(res: ServerResponse, path: string, reply: HttpAnswer | undefined): void {
    if (reply === undefined) return;
    const { headers } = reply;
    let { status, body } = reply;
    if (path === '/check/nginx' && (status === 429 || status === 503)) {
      // auth_request makes a 500 of any refusal but 401 and 403, and drops a connection that sends a body.
      headers.push('Sluicegate-Status', String(status));
      [status, body] = [403, ''];
    }
    headers.push('Content-Length', String(Buffer.byteLength(body)));
    if (draining) headers.push('Connection', 'close');
    res.writeHead(status, headers).end(body);
  }

  function failed(error: unknown): HttpAnswer {
    note(`Answered 500: ${errorLine(error)}`);
    return problem(500, 'Internal Server Error', 'The check failed');
  }

  const server = createServer(
    { maxHeaderSize: MAX_HEADER_BYTES, keepAliveTimeout: KEEP_ALIVE_MS },
    (req, res) => {
      // Caddy adds the client's query.
      const query = req.url!.indexOf('?');
      const path = query === -1 ? req.url! : req.url!.slice(0, query);
      let reply: Maybe<HttpAnswer | undefined>;
      try {
        reply = route(req, res, path);
      } catch (error) {
        reply = failed(error);
      }
      if (!isPromise(reply)) return send(res, path, reply);
      waiting++;
      const finish = (made: HttpAnswer | undefined): void => {
        waiting--;
        send(res, path, made);
      };
      reply.then(finish, (error) => finish(failed(error)));
    },
  );
  // By default Node drops headers past a count without a word, and the proxy's own may come last.
  server.maxHeadersCount = 0;

  await once(server.listen(address), 'listening');
  server.on('error', (error) => note(errorLine(error)));
  const { address: host, family, port } = server.address() as AddressInfo;
  return {
    url: `http://${family === 'IPv6' ? `[${host}]` : host}:${port}`,
    async drain() {
      draining = true;
      const closeIfQuiet = (): unknown => waiting === 0 && server.closeAllConnections();
      // Timers run before sockets are read, so after a pause in this process checks may be lying unread.
      const timer = setInterval(() => setImmediate(closeIfQuiet), GRACE_MS);
      // The HTTP server's own close() drops a connection that is between two checks, though the next may be
      // on its way. This one only stops listening, and each connection ends with its next answer.
      await new Promise((resolve) => TcpServer.prototype.close.call(server, resolve));
      clearInterval(timer);
    },
  };
}
