import { metrics, type Meter } from '@opentelemetry/api';
import { invalidOption, rejectUnknown } from 'sluicegate/internal';
import { Recorder, STORE_DURATION, type Observer } from './recorder';

export type { Observer };

export interface OpenTelemetryOptions {
  /** Default: the meter `sluicegate` of the global provider, which must be set by now. */
  meter?: Meter;
}

const observers = new WeakMap<Meter, Observer>();

/**
 * Creates the instruments, once for each meter however often it is called.
 *
 * @example app.use(rateLimit({ limit: 100, observe: openTelemetryMetrics() }));
 */
export function openTelemetryMetrics(options: OpenTelemetryOptions = {}): Observer {
  rejectUnknown('the options of openTelemetryMetrics', options, ['meter']);
  const { meter = metrics.getMeter('sluicegate') } = options;
  if (typeof meter?.createHistogram !== 'function')
    throw invalidOption('meter', meter, 'an OpenTelemetry Meter');
  const known = observers.get(meter);
  if (known !== undefined) return known;

  const duration = meter.createHistogram(STORE_DURATION.name, {
    description: STORE_DURATION.help,
    unit: 's',
    advice: { explicitBucketBoundaries: STORE_DURATION.buckets },
  });
  const recorder = new Recorder((seconds, labels) => duration.record(seconds, labels));
  for (const { name, kind, help, read } of recorder.readings) {
    const create = kind === 'counter' ? 'createObservableCounter' : 'createObservableGauge';
    meter[create](name, { description: help }).addCallback((result) => {
      for (const [value, labels] of read()) result.observe(value, labels);
    });
  }
  observers.set(meter, recorder.observe);
  return recorder.observe;
}
