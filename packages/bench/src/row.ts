import type { Job } from './probes';
import type { Metric } from './sample';
import type { Servers } from './servers';

/** Whether a bound is a least or a most follows from the metric. `floor` is a lesser aim that is still acceptable. */
export type Target =
  /** Multiples of the best rival's median. */
  | { times: number; floor?: number }
  /** In the metric's own unit. */
  | { value: number; floor?: number };

/** One line of the report. */
export interface Figure {
  title: string;
  /** Its title in the README, if it belongs there. */
  headline?: string;
  metric: Metric;
  /** The contender that is judged. Default `OURS`. */
  of?: string;
  /** Default: none. */
  against?: readonly string[];
  target?: Target;
}

/** Contenders that are measured side by side, and the figures drawn from their samples. */
export interface Row {
  id: string;
  /** Starts the servers, afresh for each launch. Every contender's probe is given their ports. */
  servers?(): Promise<Servers>;
  /** Gives the reason, if this machine cannot run the row. */
  whyNot?(): string | undefined;
  contenders: Record<string, Job>;
  figures: Figure[];
  /** How many processes each contender gets, one after another. Default 1. */
  launches?: number;
  /** The time to fill, over all launches. Give enough for each launch to warm up and have one round. */
  seconds: number;
  /** Each launch has one round, and `seconds` only says about how long they take. */
  oneRound?: boolean;
  /** `quick` puts it in `--quick` too. `named` runs it only when `--only` asks for it, so it is not published. */
  runs?: 'quick' | 'named';
}

export interface Section {
  title: string;
  rows: Row[];
}
