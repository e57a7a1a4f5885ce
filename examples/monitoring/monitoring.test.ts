import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { programIfAny, startChild, startRedis, until } from '../../test/support';

const binary = programIfAny('promtool');
const withPromtool = binary ? test : test.skip;

function promtool(args, input?) {
  const { status, stdout, stderr } = spawnSync(binary, args, { cwd: __dirname, input, encoding: 'utf8' });
  return { status, output: stdout + stderr };
}

withPromtool('each alert fires for its fault only', () => {
  expect(promtool(['test', 'rules', 'alerts.test.yaml'])).toEqual({
    status: 0,
    output: expect.stringContaining('SUCCESS'),
  });
});

test('the app serves the series that the alerts read, and who is refused', async () => {
  const redis = await startRedis();
  const env = { ...process.env, REDIS_URL: redis.url, REDIS_TIMEOUT: '2s', PORT: '0', ADMIN_PORT: '0' };
  const child = startChild(process.execPath, [join(__dirname, 'app.js')], { env });
  try {
    const [, app] = await child.printed(/App on (\S+)/);
    const [, admin] = await child.printed(/Admin on (\S+)/);
    const get = async (url) => (await fetch(url)).text();
    for (let i = 0; i < 12; i++) await get(app);

    const metrics = await get(`${admin}/metrics`);
    if (binary) expect(promtool(['check', 'metrics'], metrics)).toEqual({ status: 0, output: '' });
    expect(metrics).toContain('sluicegate_decisions_total{limit="api",outcome="refused"} 2\n');
    expect(metrics).toContain('sluicegate_decisions_total{limit="stricter",outcome="dry_run_refused"} 5\n');
    expect(metrics).not.toContain('127.0.0.1');
    const read = readFileSync(join(__dirname, 'alerts.yaml'), 'utf8').matchAll(
      /(sluicegate_\w+)(?:\{(.*?)\})?/g,
    );
    for (const [, name, label = ''] of read) {
      // That one is the spelling of OpenTelemetry's exporter.
      if (name === 'sluicegate_store_duration_bucket') continue;
      expect(metrics).toMatch(new RegExp(`^${name}[{ ].*${label}`, 'm'));
    }
    expect(JSON.parse(await get(`${admin}/refused`))).toEqual([
      { name: 'stricter', key: '127.0.0.1', refusals: 5 },
      { name: 'api', key: '127.0.0.1', refusals: 2 },
    ]);

    await redis.kill();
    await until(
      async () => (await get(app), (await get(`${admin}/metrics`)).includes('sluicegate_store_degraded 1')),
    );
  } finally {
    await child.stop();
    await redis.stop();
  }
});
