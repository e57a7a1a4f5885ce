import { type Registry } from 'prom-client';
import { type Observer } from './recorder';
export type { Observer };
export interface PrometheusOptions {
    /** Default: prom-client's global registry. */
    registry?: Pick<Registry, 'getSingleMetric' | 'registerMetric'>;
}
/**
 * Registers the metrics with prom-client, once for each registry however often it is called.
 *
 * @example app.use(rateLimit({ limit: 100, observe: prometheusMetrics() }));
 */
export declare function prometheusMetrics(options?: PrometheusOptions): Observer;
