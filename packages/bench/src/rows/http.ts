import { APPS, type FrameworkName } from '../contenders/apps';
import type { Serving } from '../probes/added-cpu';
import { type Figure, type Row, type Section, type Target } from '../row';
import { OURS } from '../sample';
import { startRedis } from '../servers';

const NAMES = {
  express: 'Express',
  fastify: 'Fastify',
  fetch: 'fetch',
  koa: 'Koa',
  hono: 'Hono',
  'nest-express': 'Nest on Express',
  'nest-fastify': 'Nest on Fastify',
  'nest-by-user': 'Nest on Fastify, by user',
};
const FRAMEWORKS = ['express', 'fastify'] as const;
const CONTROL = 'no limiter';

/** For one launch. */
const SECONDS: Record<FrameworkName, number> = {
  express: 7,
  fastify: 4,
  fetch: 4,
  koa: 4,
  hono: 4,
  // Its rounds differ by about as much as the two limiters do.
  'nest-express': 14,
  'nest-fastify': 4,
  'nest-by-user': 4,
};

type Load = Pick<Serving, 'limit' | 'clients' | 'outcome'>;

const ADMITTED: Load = { limit: 100, clients: { count: 10_000 }, outcome: 'admitted' };
const REFUSED: Load = { limit: 5, clients: { count: 100 }, outcome: 'refused' };
const LARGE_LIMIT = 1_000_000;

const ADMITTING: Target = { times: 0.4, floor: 0.55 };
const REFUSING: Target = { times: 0.5 };

/** Ours beside the framework's usual limiter. The framework's name goes before the id and the title. */
function row(framework: FrameworkName, id: string, load: Load, figure: Omit<Figure, 'metric'>): Row {
  const { peer } = APPS[framework];
  const job = { probe: 'addedCpu', framework, ...load } as const;
  return {
    id: `http/${framework}-${id}`,
    contenders: { [OURS]: { ...job, limiter: OURS }, [peer]: { ...job, limiter: 'peer' } },
    figures: [
      { ...figure, title: `${NAMES[framework]}, ${figure.title}`, metric: 'addedUs', against: [peer] },
    ],
    seconds: SECONDS[framework],
  };
}

const onRedis = (row: Row): Row => ({ ...row, servers: startRedis });
const twice = (row: Row): Row => ({ ...row, launches: 2, seconds: row.seconds * 2 });

const control = (framework: FrameworkName): Row => ({
  id: `http/${framework}-control`,
  contenders: { [CONTROL]: { probe: 'addedCpu', framework, ...ADMITTED } },
  figures: [
    { title: `${NAMES[framework]}, control: no limiter, so ideally 0`, metric: 'addedUs', of: CONTROL },
  ],
  seconds: SECONDS[framework] - 1,
});

function inMemory(framework: FrameworkName, target: Target): Row {
  const headline = `CPU time added to a request, ${NAMES[framework]}`;
  const figure = { title: 'in memory, admitted', headline, target };
  return { ...twice(row(framework, 'memory-admitted', ADMITTED, figure)), runs: 'quick' };
}

const belowPeer = (framework: FrameworkName): Row =>
  row(framework, 'memory-admitted', ADMITTED, { title: 'in memory, admitted', target: { times: 1 } });

export const http: Section = {
  title: 'CPU time added to a request',
  rows: [
    ...FRAMEWORKS.flatMap((name) => [
      inMemory(name, ADMITTING),
      row(name, 'memory-refused', REFUSED, { title: 'in memory, refused', target: REFUSING }),
      twice(
        onRedis(row(name, 'redis-admitted', ADMITTED, { title: 'on Redis, admitted', target: ADMITTING })),
      ),
      onRedis(row(name, 'redis-refused', REFUSED, { title: 'on Redis, refused', target: REFUSING })),
      control(name),
    ]),
    inMemory('fetch', { times: 0.7, floor: 1 }),
    onRedis(row('fetch', 'redis-admitted', ADMITTED, { title: 'on Redis, admitted' })),
    ...(['koa', 'hono'] as const).map(belowPeer),
    twice(belowPeer('nest-express')),
    ...(['nest-fastify', 'nest-by-user'] as const).map(belowPeer),
  ],
};

/** No cache of addresses helps here, so the aim is what the row measures with no such cache. */
const FLOODED = { express: { times: 0.75 }, fastify: { times: 0.9 } };

function from(
  framework: FrameworkName,
  id: string,
  title: string,
  load: Partial<Load>,
  target = ADMITTING,
): Row {
  return row(framework, id, { ...ADMITTED, ...load }, { title, target });
}

export const clients: Section = {
  title: 'CPU time added to a request, by kind of client',
  rows: FRAMEWORKS.flatMap((name) => [
    from(name, 'no-proxy', 'one client and no proxy', { clients: 'direct', limit: LARGE_LIMIT }),
    from(name, 'few-clients', '100 clients', { clients: { count: 100 }, limit: LARGE_LIMIT }),
    from(name, 'ipv6', '10,000 IPv6 clients', { clients: { count: 10_000, ipv6: true } }),
    from(
      name,
      'flood',
      'addresses that never repeat',
      { clients: { count: 'never repeating' } },
      FLOODED[name],
    ),
  ]),
};
