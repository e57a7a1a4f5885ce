import { metrics } from '@opentelemetry/api';
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { Redis } from 'ioredis';
import { register, Registry } from 'prom-client';
import { createLimiter, hybridStore, memoryStore } from 'sluicegate';
import { openTelemetryMetrics } from 'sluicegate/opentelemetry';
import { prometheusMetrics } from 'sluicegate/prometheus';
import { redisStore } from 'sluicegate/redis';
import { startRedis, until } from '../../../test/support';

class Reader extends MetricReader {
  async onShutdown() {}
  async onForceFlush() {}
}

// Each gives `scrape`, the library's own output as { 'name{label values}': value }, in Prometheus's spelling.
function prometheus(registry = new Registry()) {
  const scrape = async () => {
    const samples = (await registry.metrics()).matchAll(/^sluicegate_(\w+)(?:\{(.*)\})? (\S+)$/gm);
    const values = (labels = '') =>
      [...labels.matchAll(/"(?:\\.|[^"])*"/g)].map(([text]) => JSON.parse(text));
    return Object.fromEntries([...samples].map(([, name, labels, n]) => [`${name}{${values(labels)}}`, +n]));
  };
  return { make: () => prometheusMetrics({ registry }), scrape };
}

function openTelemetry() {
  const reader = new Reader();
  const provider = new MeterProvider({ readers: [reader] });
  const scrape = async () => {
    const { resourceMetrics, errors } = await reader.collect();
    expect(errors).toEqual([]);
    const found = {};
    for (const { descriptor, dataPoints, isMonotonic } of resourceMetrics.scopeMetrics[0].metrics) {
      const name = descriptor.name.replace('sluicegate.', '').replaceAll('.', '_');
      for (const { attributes, value } of dataPoints) {
        const labels = `{${Object.values(attributes)}}`;
        if (descriptor.unit !== 's') found[`${name}${isMonotonic ? '_total' : ''}${labels}`] = value;
        else for (const part of ['count', 'sum']) found[`${name}_seconds_${part}${labels}`] = value[part];
      }
    }
    return found;
  };
  return { make: () => openTelemetryMetrics({ meter: provider.getMeter('test') }), scrape, provider };
}

const repeat = (times, call) => Array.from({ length: times }, call);

describe.each([
  ['prom-client', prometheus],
  ['OpenTelemetry', openTelemetry],
])('%s', (_, library) => {
  test('counts decisions by limit and outcome, and shows no client key', async () => {
    const { make, scrape } = library();
    const limits = [
      { name: 'ip', limit: 100, window: '1m' },
      { name: 'user', limit: 2, window: '1m', lockout: '1h' },
    ];
    const both = createLimiter({ limits, observe: make() });
    const trial = createLimiter({ name: 'a "b" \\', limit: 1, window: '1m', dryRun: true, observe: make() });
    make()(both);
    repeat(5, () => both.consume('secret-client'));
    repeat(3, () => trial.consume('secret-client'));
    both.peek('secret-client');

    await scrape();
    const found = await scrape();
    expect(found).toMatchObject({
      'decisions_total{ip,allowed}': 2,
      'decisions_total{ip,refused}': 0,
      'decisions_total{user,allowed}': 2,
      'decisions_total{user,refused}': 3,
      'decisions_total{a "b" \\,allowed}': 1,
      'decisions_total{a "b" \\,refused}': 0,
      'decisions_total{a "b" \\,dry_run_refused}': 2,
      'lockouts_total{user}': 1,
      'store_duration_seconds_count{local}': 8,
      'store_degraded{}': 0,
      'store_keys{}': 3,
    });
    expect(JSON.stringify(found)).not.toContain('secret');
  });

  test('counts a request that only a dry-run limit would refuse as allowed by the others', async () => {
    const { make, scrape } = library();
    const limits = [
      { name: 'hard', limit: 3, window: '1m' },
      { name: 'soft', limit: 1, window: '1m', dryRun: true },
    ];
    const limiter = createLimiter({ limits, observe: make() });
    repeat(4, () => limiter.consume('k'));
    expect(await scrape()).toMatchObject({
      'decisions_total{hard,allowed}': 3,
      'decisions_total{hard,refused}': 1,
      'decisions_total{soft,allowed}': 1,
      'decisions_total{soft,refused}': 0,
      'decisions_total{soft,dry_run_refused}': 3,
    });
  });

  test('measures the store in seconds', async () => {
    const { make, scrape } = library();
    let now = 0;
    const spy = jest.spyOn(performance, 'now').mockImplementation(() => now);
    const store = memoryStore({ clock: () => (now += 250) });
    createLimiter({ limit: 1, window: '1m', store, observe: make() }).consume('a');
    spy.mockRestore();
    expect((await scrape())['store_duration_seconds_sum{local}']).toBe(0.25);
  });

  test('counts the keys and evictions of a shared store once', async () => {
    const { make, scrape } = library();
    const store = memoryStore({ maxKeys: 2 });
    const [a] = ['a', 'b'].map((name) =>
      createLimiter({ name, limit: 1, window: '1m', store, observe: make() }),
    );
    for (const key of ['x', 'y', 'z']) a.consume(key);
    expect(await scrape()).toMatchObject({
      'store_keys{}': 2,
      'evictions_total{a}': 1,
      'evictions_total{b}': 0,
    });
  });

  test('follows an outage of Redis, even one that began before it listened', async () => {
    const server = await startRedis();
    const client = new Redis(server.url, { retryStrategy: () => 20 }).on('error', () => undefined);
    try {
      const [early, late] = [library(), library()];
      const store = redisStore({ client, timeout: '2s' });
      const limiter = createLimiter({ name: 'api', limit: 1e6, window: '1m', store, observe: early.make() });
      const hybrid = hybridStore(store);
      createLimiter({ name: 'other', limit: 1e6, window: '1m', store: hybrid, observe: early.make() });
      await limiter.consume('a');
      expect(await early.scrape()).toMatchObject({
        'store_degraded{}': 0,
        'store_duration_seconds_count{shared}': 1,
      });

      await server.kill();
      await limiter.consume('a');
      late.make()(limiter);
      await limiter.consume('a');
      expect(await early.scrape()).toMatchObject({
        'store_degraded{}': 1,
        'degraded_decisions_total{api}': 2,
        'store_keys{}': 1,
      });
      expect(await late.scrape()).toMatchObject({ 'store_degraded{}': 1 });

      await server.restart();
      await until(async () => !(await limiter.consume('a')).degraded);
      for (const each of [early, late]) expect(await each.scrape()).toMatchObject({ 'store_degraded{}': 0 });
    } finally {
      client.disconnect();
      await server.stop();
    }
  });
});

test('prom-client: the global registry is the default, and can be cleared and used again', async () => {
  for (const hits of [2, 1]) {
    const limiter = createLimiter({ name: 'api', limit: 9, window: '1m', observe: prometheusMetrics() });
    repeat(hits, () => limiter.consume('a'));
    expect(await register.metrics()).toContain(
      `sluicegate_decisions_total{limit="api",outcome="allowed"} ${hits}\n`,
    );
    register.clear();
  }
});

test('prom-client: an OpenMetrics registry gets the same names', async () => {
  const registry = new Registry();
  registry.setContentType(Registry.OPENMETRICS_CONTENT_TYPE);
  const { make, scrape } = prometheus(registry);
  createLimiter({ name: 'api', limit: 9, window: '1m', observe: make() }).consume('a');
  expect(await scrape()).toMatchObject({ 'decisions_total{api,allowed}': 1 });
});

test('OpenTelemetry: the global provider is the default', async () => {
  const { provider, scrape } = openTelemetry();
  metrics.setGlobalMeterProvider(provider);
  createLimiter({ name: 'api', limit: 9, window: '1m', observe: openTelemetryMetrics() }).consume('a');
  metrics.disable();
  expect(await scrape()).toMatchObject({ 'decisions_total{api,allowed}': 1 });
});

test('bad options fail by name', () => {
  expect(() => prometheusMetrics({ register })).toThrow(/"register".*registry/);
  expect(() => prometheusMetrics({ registry: 'default' })).toThrow(/registry must be/);
  expect(() => openTelemetryMetrics({ meter: new MeterProvider() })).toThrow(/meter must be/);
});
