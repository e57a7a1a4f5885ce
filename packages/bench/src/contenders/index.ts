import type { Client } from '../redis';
import { OURS } from '../row';
import type { Variant } from './ours';
import { PEERS, type Peer } from './peers';

export interface Setup {
  limiter: typeof OURS | Peer;
  /** How Sluicegate is configured and called. Default: `consume` with default options. */
  variant?: Variant;
  limit: number;
}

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

/** Returns a function that makes the contender anew. */
export async function loadContender(
  { limiter, variant, limit }: Setup,
  client: Client | undefined,
): Promise<() => Promise<Contender>> {
  if (limiter !== OURS) return () => PEERS[limiter](limit, client);
  const { ours } = await import('./ours.js');
  return () => ours(variant, limit, client);
}
