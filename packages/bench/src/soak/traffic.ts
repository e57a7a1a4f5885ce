import { Agent, get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { seeded } from '../keys';
import { HOT_KEYS } from './settings';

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
}

const PER_SECOND = 800;
const HOT_SHARE = 0.75;
const GIVE_UP_MS = 10_000;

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

/** Sends at a steady rate whether or not answers come. Clients that are not hot are seen once each. */
export async function sendTraffic(
  ports: number[],
  seed: number,
  durationMs: number,
  now: () => number,
): Promise<Observed> {
  const random = seeded(seed + 1);
  const observed: Observed = { statuses: {}, slowest: { tookMs: 0, sentMs: 0 }, admissions: [] };
  let open = 0;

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
    if (hot === undefined || status !== 200) return;
    observed.admissions.push({ key: hot, app, degraded: body !== 'redis', sentMs, answeredMs });
  }

  for (let sent = 0; now() < durationMs; await sleep(5)) {
    while (sent < (now() / 1000) * PER_SECOND) void send(sent++);
  }
  while (open > 0) await sleep(5);
  return observed;
}
