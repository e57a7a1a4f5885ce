import { Agent, get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { seeded } from '../keys';
import { HOT_KEYS, JOB_MS, RUDE_KEY, TIMEOUT_MS } from './settings';

/** An admitted request of a hot client. It was decided at some time between the two. */
export interface Admission {
  key: string;
  app: number;
  degraded: boolean;
  sentMs: number;
  answeredMs: number;
}

export interface Observed {
  /** How many answers had each status. 0 stands for none at all. */
  statuses: Record<number, number>;
  slowest: { tookMs: number; sentMs: number };
  admissions: Admission[];
  /** By path: the requests of clients who stay within their limits, and how many were not admitted. */
  innocent: Record<string, { sent: number; refused: number }>;
}

const PER_SECOND = 800;
const HOT_SHARE = 0.75;
const GIVE_UP_MS = 10_000;
/** On each of these paths, `REGULARS` clients send one request at a time. */
const REGULAR_PATHS = ['/login', '/tokens', '/job'];
const REGULARS = 10;
const HANG_UP_SHARE = 0.2;

// With a timeout, the agent drops an idle connection just before the server says that it will.
const agent = new Agent({ keepAlive: true, timeout: GIVE_UP_MS });

export function ask(port: number, path: string, client = ''): Promise<{ status: number; body: string }> {
  return new Promise((resolve) => {
    const fail = () => resolve({ status: 0, body: '' });
    const request = get(
      { host: '127.0.0.1', port, path, agent, headers: { 'x-client': client } },
      (response) => {
        let body = '';
        response.on('data', (chunk) => (body += chunk));
        response.on('end', () => resolve({ status: response.statusCode!, body })).on('error', fail);
      },
    );
    request.on('error', fail).on('timeout', () => request.destroy());
  });
}

/** Asks for a job, and hangs up before it is done. */
function hangUp(port: number, client: string): void {
  const signal = AbortSignal.timeout(JOB_MS / 10);
  const options = {
    host: '127.0.0.1',
    port,
    path: '/job',
    headers: { 'x-client': client },
    agent: false,
    signal,
  };
  get(options, (response) => response.resume()).on('error', () => undefined);
}

/** Sends at a steady rate whether or not answers come. Clients that are not hot are seen once each. */
export async function sendTraffic(
  ports: number[],
  seed: number,
  durationMs: number,
  now: () => number,
): Promise<Observed> {
  const random = seeded(seed + 1);
  const observed: Observed = {
    statuses: {},
    slowest: { tookMs: 0, sentMs: 0 },
    admissions: [],
    innocent: {},
  };
  const anyPort = () => ports[Math.floor(random() * ports.length)]!;
  let open = 0;

  function countInnocent(path: string, status: number): void {
    const tally = (observed.innocent[path] ??= { sent: 0, refused: 0 });
    tally.sent++;
    if (status !== 200) tally.refused++;
  }

  async function repeat(pauseMs: number, act: () => unknown): Promise<void> {
    for (await sleep(random() * pauseMs); now() < durationMs; await sleep(pauseMs)) await act();
  }

  async function visit(path: string, client: string): Promise<void> {
    if (path !== '/job' || random() >= HANG_UP_SHARE)
      return countInnocent(path, (await ask(anyPort(), path, client)).status);
    hangUp(anyPort(), client);
    await sleep(TIMEOUT_MS + JOB_MS);
  }

  async function send(serial: number): Promise<void> {
    const app = Math.floor(random() * ports.length);
    const hot = HOT_KEYS[Math.floor((random() / HOT_SHARE) * HOT_KEYS.length)];
    const sentMs = now();
    open++;
    const { status, body } = await ask(ports[app]!, '/', hot ?? `once-${serial}`);
    const answeredMs = now();
    open--;
    observed.statuses[status] = (observed.statuses[status] ?? 0) + 1;
    const tookMs = answeredMs - sentMs;
    if (tookMs > observed.slowest.tookMs) observed.slowest = { tookMs, sentMs };
    if (hot === undefined) return countInnocent('/', status);
    if (status === 200)
      observed.admissions.push({ key: hot, app, degraded: body !== 'redis', sentMs, answeredMs });
  }

  const others = [
    ...REGULAR_PATHS.flatMap((path) =>
      Array.from({ length: REGULARS }, (_, n) => repeat(400, () => visit(path, `regular-${n}`))),
    ),
    repeat(JOB_MS / 10, () => hangUp(ports[Math.floor(now() / 1000) % ports.length]!, RUDE_KEY)),
    repeat(1000, () => ask(anyPort(), '/flood', 'flood')),
  ];
  for (let sent = 0; now() < durationMs; await sleep(5)) {
    while (sent < (now() / 1000) * PER_SECOND) void send(sent++);
  }
  await Promise.all(others);
  while (open > 0) await sleep(5);
  return observed;
}
