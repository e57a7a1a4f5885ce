"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.prometheusMetrics = prometheusMetrics;
const prom_client_1 = require("prom-client");
const internal_1 = require("sluicegate/internal");
const recorder_1 = require("./recorder");
/** By histogram and not by registry, so that a registry that was cleared starts afresh. */
const observers = new WeakMap();
const spell = (name) => name.replaceAll('.', '_');
/**
 * Registers the metrics with prom-client, once for each registry however often it is called.
 *
 * @example app.use(rateLimit({ limit: 100, observe: prometheusMetrics() }));
 */
function prometheusMetrics(options = {}) {
    (0, internal_1.rejectUnknown)('the options of prometheusMetrics', options, ['registry']);
    const { registry = prom_client_1.register } = options;
    if (typeof registry?.getSingleMetric !== 'function') {
        throw (0, internal_1.invalidOption)('registry', registry, 'a Registry from prom-client');
    }
    const durationName = `${spell(recorder_1.STORE_DURATION.name)}_seconds`;
    const known = observers.get(registry.getSingleMetric(durationName) ?? {});
    if (known !== undefined)
        return known;
    const registers = [registry];
    const duration = new prom_client_1.Histogram({ ...recorder_1.STORE_DURATION, name: durationName, labelNames: ['store'], registers });
    const recorder = new recorder_1.Recorder((seconds, labels) => duration.observe(labels, seconds));
    for (const { name, kind, help, labels, read } of recorder.readings) {
        const metric = new (kind === 'counter' ? prom_client_1.Counter : prom_client_1.Gauge)({
            name: spell(name) + (kind === 'counter' ? '_total' : ''),
            help,
            labelNames: labels,
            registers,
            // How Node's cluster module combines workers.
            aggregator: kind === 'flag' ? 'max' : 'sum',
            collect() {
                metric.reset();
                for (const [value, labelled] of read())
                    metric.inc(labelled, value);
            },
        });
    }
    observers.set(duration, recorder.observe);
    return recorder.observe;
}
