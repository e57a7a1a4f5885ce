import { Counter, Gauge, Histogram, register, type Registry } from 'prom-client';
import { invalidOption, rejectUnknown } from 'sluicegate/internal';
import { Recorder, STORE_DURATION, type Observer } from './recorder';

export type { Observer };

export interface PrometheusOptions {
  /** Default: prom-client's global registry. */
  registry?: Pick<Registry, 'getSingleMetric' | 'registerMetric'>;
}

/** By histogram and not by registry, so that a registry that was cleared starts afresh. */
const observers = new WeakMap<object, Observer>();

const spell = (name: string): string => name.replaceAll('.', '_');

/**
 * Registers the metrics with prom-client, once for each registry however often it is called.
 *
 * @example app.use(rateLimit({ limit: 100, observe: prometheusMetrics() }));
 */
export function prometheusMetrics(options: PrometheusOptions = {}): Observer {
  rejectUnknown('the options of prometheusMetrics', options, ['registry']);
  const { registry = register } = options;
  if (typeof registry?.getSingleMetric !== 'function') {
    throw invalidOption('registry', registry, 'a Registry from prom-client');
  }
  const durationName = `${spell(STORE_DURATION.name)}_seconds`;
  const known = observers.get(registry.getSingleMetric(durationName) ?? {});
  if (known !== undefined) return known;

  const registers = [registry as Registry];
  const duration = new Histogram({ ...STORE_DURATION, name: durationName, labelNames: ['store'], registers });
  const recorder = new Recorder((seconds, labels) => duration.observe(labels, seconds));
  for (const { name, kind, help, labels, read } of recorder.readings) {
    const metric: Counter | Gauge = new (kind === 'counter' ? Counter : Gauge)({
      name: spell(name) + (kind === 'counter' ? '_total' : ''),
      help,
      labelNames: labels,
      registers,
      // How Node's cluster module combines workers.
      aggregator: kind === 'flag' ? 'max' : 'sum',
      collect() {
        metric.reset();
        for (const [value, labelled] of read()) metric.inc(labelled, value);
      },
    });
  }
  observers.set(duration, recorder.observe);
  return recorder.observe;
}
