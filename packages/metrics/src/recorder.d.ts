import type { Limiter } from 'sluicegate';
/** For a limiter's `observe` option. One function serves any number of limiters. */
export type Observer = (limiter: Limiter<boolean, never>) => void;
/** Only limit names and fixed words. A client's key would make a series for each client. */
type Labels = Record<string, string>;
/** A metric that is read when it is collected, so that a decision costs only an addition. */
export interface Reading {
    /** In OpenTelemetry's spelling. */
    readonly name: string;
    readonly kind: 'counter' | 'gauge' | 'flag';
    readonly help: string;
    readonly labels: readonly string[];
    read(): [value: number, labels: Labels][];
}
export declare const STORE_DURATION: {
    name: string;
    help: string;
    buckets: number[];
};
/** Listens to limiters and keeps the figures that both metrics libraries report. */
export declare class Recorder {
    #private;
    private readonly recordDuration;
    readonly readings: readonly Reading[];
    constructor(recordDuration: (seconds: number, labels: Labels) => void);
    readonly observe: Observer;
}
export {};
