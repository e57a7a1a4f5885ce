import { APPS, type FrameworkName } from '../contenders/apps';
import type { Serving } from '../probes/added-cpu';
import { OURS, type Row, type Section } from '../row';

const NAMES = { express: 'Express', fastify: 'Fastify', fetch: 'fetch' };
const CONTROL = 'no limiter';

function row(framework: FrameworkName, store: 'memory' | 'redis', outcome: Serving['outcome']): Row {
  const { peer } = APPS[framework];
  const job = { probe: 'addedCpu', framework, outcome } as const;
  const title = `${NAMES[framework]}, ${store === 'redis' ? 'on Redis' : 'in memory'}, ${outcome}`;
  const target = { times: 0.5, floor: store === 'memory' ? 1 : undefined };
  return {
    id: `http/${framework}-${store}-${outcome}`,
    needs: store === 'redis' ? store : undefined,
    contenders: { [OURS]: { ...job, limiter: OURS }, [peer]: { ...job, limiter: 'peer' } },
    figures: [
      { title, metric: 'addedUs', against: [peer], target: framework === 'fetch' ? undefined : target },
    ],
    launches: 2,
    seconds: framework === 'express' ? 18 : 11,
  };
}

const control = (framework: FrameworkName): Row => ({
  id: `http/${framework}-control`,
  contenders: { [CONTROL]: { probe: 'addedCpu', framework, outcome: 'admitted' } },
  figures: [
    { title: `${NAMES[framework]}, control: no limiter, so ideally 0`, metric: 'addedUs', of: CONTROL },
  ],
  launches: 2,
  seconds: 7,
});

export const http: Section = {
  title: 'CPU time added to a request',
  rows: [
    ...(['express', 'fastify'] as const).flatMap((framework) => [
      row(framework, 'memory', 'admitted'),
      row(framework, 'memory', 'refused'),
      row(framework, 'redis', 'admitted'),
      row(framework, 'redis', 'refused'),
      control(framework),
    ]),
    row('fetch', 'memory', 'admitted'),
    row('fetch', 'redis', 'admitted'),
  ],
};
