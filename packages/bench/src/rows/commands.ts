import { DRAFT_6 } from '../contenders/apps';
import { startNginx } from '../nginx';
import type { Job } from '../probes';
import { type Section } from '../row';
import { OURS } from '../sample';

/** `port` counts through the ports of `startNginx`. */
function throughNginx(port: number, fields: string[] = []): Job {
  const expected = [0, 1, 2].map((each) => (each === port ? { status: 200, fields } : null));
  return { probe: 'requests', port, expected, count: 10_000, warmUp: 20_000, clients: { count: 10_000 } };
}

const SHORTER = `${OURS} at 1,000,000`;

export const commands: Section = {
  title: 'Commands',
  rows: [
    {
      id: 'commands/serve',
      servers: startNginx,
      contenders: {
        'nginx with no limit': throughNginx(0),
        'nginx limit_req': throughNginx(1),
        [OURS]: throughNginx(2, DRAFT_6),
      },
      figures: [
        { title: '`serve` behind nginx, requests', metric: 'perSecond', against: ['nginx limit_req'] },
        { title: 'nginx with no limit, requests', metric: 'perSecond', of: 'nginx with no limit' },
      ],
      seconds: 6,
    },
    {
      id: 'commands/replay-1m',
      contenders: { [OURS]: { probe: 'replay', lines: 1_000_000 } },
      figures: [{ title: '`replay`, 1,000,000 lines', metric: 'perSecond', target: { value: 300_000 } }],
      seconds: 5,
      runs: 'quick',
    },
    {
      id: 'commands/replay-10m',
      contenders: {
        [OURS]: { probe: 'replay', lines: 10_000_000 },
        [SHORTER]: { probe: 'replay', lines: 1_000_000 },
      },
      figures: [
        { title: '`replay`, 10,000,000 lines', metric: 'perSecond', target: { value: 300_000 } },
        {
          title: '`replay`, 10,000,000 lines, peak memory',
          metric: 'megabytes',
          against: [SHORTER],
          target: { times: 1.5 },
        },
      ],
      seconds: 45,
      oneRound: true,
      runs: 'named',
    },
  ],
};
