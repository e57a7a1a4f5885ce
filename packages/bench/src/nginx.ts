import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI, ROOT } from './paths';
import { profileArgs } from './profile';
import type { Servers } from './servers';
import { support } from './support';

/**
 * Starts `sluicegate serve` and one nginx, with three ports before the same backend: unlimited, behind
 * `limit_req`, and behind `serve` as examples/nginx sets it up.
 */
export async function startNginx(): Promise<Servers> {
  const ports = await Promise.all([1, 2, 3, 4, 5].map(() => support.freePort()));
  const [bare, native, ours, backend, service] = ports as [number, number, number, number, number];
  const proxy = 'proxy_pass http://backend; proxy_http_version 1.1; proxy_set_header Connection "";';
  const edits = {
    '127.0.0.1:8080': `127.0.0.1:${ours}`,
    '127.0.0.1:3000': `127.0.0.1:${backend}`,
    '127.0.0.1:7070': `127.0.0.1:${service}`,
    // All requests come from loopback, so a header tells the clients apart.
    $remote_addr: '$http_x_forwarded_for',
    'events {}': 'events { worker_connections 1000; }',
    'http {': `http {
      keepalive_requests 100000000;
      limit_req_zone $http_x_forwarded_for zone=clients:10m rate=7r/m;
      server { listen 127.0.0.1:${backend}; return 200 '{"hello":"world"}'; }
      server { listen 127.0.0.1:${bare}; location / { ${proxy} } }
      server { listen 127.0.0.1:${native}; location / { limit_req zone=clients burst=99 nodelay; ${proxy} } }`,
  };
  let config = readFileSync(join(ROOT, 'examples/nginx/nginx.conf'), 'utf8');
  for (const [from, to] of Object.entries(edits)) {
    if (!config.includes(from)) throw new Error(`examples/nginx/nginx.conf no longer has "${from}"`);
    config = config.replaceAll(from, () => to);
  }

  const dir = mkdtempSync(join(tmpdir(), 'sluicegate-bench-'));
  const [configFile, rulesFile] = [join(dir, 'nginx.conf'), join(dir, 'limits.yaml')];
  writeFileSync(configFile, config);
  writeFileSync(rulesFile, 'rules: [{ limit: 100, window: 15m }]');
  const command = [CLI, 'serve', '--config', rulesFile, '--port', String(service)];
  const serve = support.startChild(process.execPath, [...profileArgs(), ...command]);
  // Started by root, nginx switches to a group that not every system has.
  const user = process.getuid?.() === 0 ? ['-g', 'user daemon;'] : [];
  const nginx = support.startChild(support.program('nginx'), [
    '-p',
    dir,
    '-c',
    configFile,
    '-e',
    'stderr',
    ...user,
  ]);
  const stop = async () => {
    await nginx.stop();
    // Only an orderly exit writes a profile. `printed` gives up once the process has ended.
    serve.signal('SIGTERM');
    await serve.printed(/(?!)/).catch(() => undefined);
    await serve.stop();
    rmSync(dir, { recursive: true, force: true });
  };

  try {
    await serve.printed(/Listening/);
    await support.until(async () => (await fetch(`http://127.0.0.1:${bare}`)).text());
  } catch (cause) {
    await stop();
    throw new Error(`nginx or serve did not start:\n${nginx.output()}${serve.output()}`, { cause });
  }
  return { ports: [bare, native, ours], stop };
}
