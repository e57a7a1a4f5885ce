// The alerts, evaluated by Prometheus on the text that each library really exports.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PrometheusExporter } from '@opentelemetry/exporter-prometheus';
import { MeterProvider } from '@opentelemetry/sdk-metrics';
import { Redis } from 'ioredis';
import { Registry } from 'prom-client';
import { createLimiter } from 'sluicegate';
import { openTelemetryMetrics } from 'sluicegate/opentelemetry';
import { prometheusMetrics } from 'sluicegate/prometheus';
import { redisStore } from 'sluicegate/redis';
import { programIfAny, startRedis } from '../../test/support';

const promtool = programIfAny('promtool');

function promClient() {
  const registry = new Registry();
  return { observe: prometheusMetrics({ registry }), scrape: () => registry.metrics() };
}

function openTelemetry() {
  const exporter = new PrometheusExporter({ preventServerStart: true });
  const meter = new MeterProvider({ readers: [exporter] }).getMeter('test');
  async function scrape() {
    const server = createServer((req, res) => exporter.getMetricsRequestHandler(req, res));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const text = await (await fetch(`http://127.0.0.1:${server.address().port}`)).text();
    server.close().closeAllConnections();
    return text;
  }
  return { observe: openTelemetryMetrics({ meter }), scrape };
}

/** Has Prometheus check which alerts fire if every minute adds as much again as `scraped` holds. */
function checkAlerts(scraped, alerts) {
  const samples = [...scraped.matchAll(/^(sluicegate_\S+) (\S+)$/gm)];
  const scenario = {
    interval: '1m',
    input_series: samples.map(([, series, value]) => ({ series, values: `0+${value}x30` })),
    promql_expr_test: [
      {
        expr: 'count by (alertname) (ALERTS{alertstate="firing"})',
        eval_time: '25m',
        exp_samples: alerts.map((name) => ({ labels: `{alertname="${name}"}`, value: 1 })),
      },
    ],
  };
  const dir = mkdtempSync(join(tmpdir(), 'sluicegate-alerts-'));
  const file = join(dir, 'test.json');
  writeFileSync(file, JSON.stringify({ rule_files: [join(__dirname, 'alerts.yaml')], tests: [scenario] }));
  const { stdout, stderr } = spawnSync(promtool, ['test', 'rules', file], { encoding: 'utf8' });
  rmSync(dir, { recursive: true });
  return stdout + stderr;
}

(promtool ? test : test.skip).each([
  ['prom-client', promClient],
  ["OpenTelemetry's exporter", openTelemetry],
])('a slow Redis and many refusals raise their alerts through %s', async (_, library) => {
  const { observe, scrape } = library();
  const redis = await startRedis();
  const client = new Redis(redis.url);
  try {
    const store = redisStore({ client, timeout: '10s' });
    const limiter = createLimiter({ name: 'api', limit: 1, window: '1h', store, observe });
    await limiter.consume('a');
    redis.freeze();
    setTimeout(redis.thaw, 150);
    await Promise.all([limiter.consume('b'), limiter.consume('b')]);

    const scraped = await scrape();
    expect(checkAlerts(scraped, ['RateLimitStoreSlow', 'RateLimitRefusingMany'])).toContain('SUCCESS');
    // The other alerts read these.
    for (const name of ['store_degraded', 'degraded_decisions_total', 'evictions_total']) {
      expect(scraped).toMatch(new RegExp(`^sluicegate_${name}[{ ]`, 'm'));
    }
  } finally {
    client.disconnect();
    await redis.stop();
  }
});
