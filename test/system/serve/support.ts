import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { freePort, program, startChild, until } from '../../support';

export const MAIN = join(__dirname, '../../../packages/cli/dist/main.js');
export const EXAMPLES = join(__dirname, '../../../examples');

const cleanUps = [];

/** Ends everything that this module has started. */
export async function stopAll() {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
}

export function tempDir() {
  const dir = mkdtempSync(join(tmpdir(), 'sluicegate-serve-'));
  // The workers of an nginx that root started run as another user.
  chmodSync(dir, 0o755);
  cleanUps.push(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export function rulesFile(content) {
  const file = join(tempDir(), 'limits.yaml');
  writeFileSync(file, content);
  return file;
}

export function start(command, args, options?) {
  const child = startChild(command, args, options);
  cleanUps.push(child.stop);
  return child;
}

/** Unlike `fetch`, this sends the path and the headers exactly as given. */
export async function send(port, path, { body = undefined, ...options } = {}) {
  const [res] = await once(request({ host: '127.0.0.1', port, path, ...options }).end(body), 'response');
  return { status: res.statusCode, headers: res.headers, body: await text(res) };
}

export async function statuses(count, ask) {
  const seen = [];
  for (let i = 0; i < count; i++) seen.push((await ask(i)).status);
  return seen;
}

export async function startServe(file, ...args) {
  const child = start(process.execPath, [MAIN, 'serve', '--config', file, '--port', '0', ...args]);
  const port = Number((await child.printed(/Listening on http:\/\/127\.0\.0\.1:(\d+)\n/))[1]);
  return {
    ...child,
    port,
    check: (uri = '/', headers = {}, route = '/check') =>
      send(port, route, { headers: { 'X-Forwarded-Uri': uri, ...headers } }),
    /** Resolves to the line that says how it went. */
    async reload(content) {
      const before = child.output().length;
      writeFileSync(file, content);
      child.signal('SIGHUP');
      return (await until(() => /.*(Reloaded|Keeping).*(?=\n)/.exec(child.output().slice(before))))[0];
    },
  };
}

// Started by root, nginx looks for a group named nobody, which Debian lacks.
const NGINX_USER = process.getuid?.() === 0 ? ['-g', 'user daemon;'] : [];

const PROXIES = {
  nginx: {
    files: ['nginx.conf'],
    args: (dir) => ['-p', dir, '-c', join(dir, 'nginx.conf'), '-e', 'stderr', ...NGINX_USER],
  },
  traefik: { files: ['traefik.yaml', 'routes.yaml'], args: () => ['--configFile', 'traefik.yaml'] },
  caddy: { files: ['Caddyfile'], args: () => ['run', '--config', 'Caddyfile'] },
};

/** Runs a proxy on its example's configuration, changed only in its ports and by `edit`. Returns its port. */
export async function startExampleProxy(name, backendPort, servePort, edit = (config) => config) {
  const dir = tempDir();
  const port = await freePort();
  const ports = { 8080: port, 3000: backendPort, 7070: servePort };
  for (const file of PROXIES[name].files) {
    const example = edit(readFileSync(join(EXAMPLES, name, file), 'utf8'));
    writeFileSync(
      join(dir, file),
      example.replace(/(?<=:)(?:8080|3000|7070)\b/g, (written) => ports[written]),
    );
  }
  // Caddy keeps its state under these.
  const env = { ...process.env, XDG_CONFIG_HOME: dir, XDG_DATA_HOME: dir };
  const child = start(program(name), PROXIES[name].args(dir), { cwd: dir, env });
  const accepts = async () => {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect');
    return socket.destroy();
  };
  await until(accepts).catch(() => {
    throw new Error(`${name} did not start. It printed:\n${child.output()}`);
  });
  return port;
}
