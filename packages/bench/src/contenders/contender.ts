/** A limiter as the timing loop calls it. The two steps keep a promise of ours out of the peers' figures. */
export interface Contender<Result = unknown> {
  /** `decide` returns its result, not a promise of it. */
  sync?: boolean;
  decide(key: string): Result | Promise<Result>;
  admits(result: Result): boolean;
  /** Whether it was decided without the shared store. */
  isDegraded?(result: Result): boolean;
  /** A rejection with anything but an Error is a refusal. */
  rejectsRefusals?: boolean;
  /** Stops the timers that would keep its memory alive. */
  close?(keys: string[]): unknown;
}
