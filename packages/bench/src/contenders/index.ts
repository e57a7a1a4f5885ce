import type { Client } from '../redis';
import { OURS } from '../sample';
import type { Contender } from './contender';
import type { Variant } from './ours';
import { PEERS, type Peer } from './peers';

export interface Setup {
  limiter: typeof OURS | Peer;
  /** How Sluicegate is configured and called. Default: `consume` with default options. */
  variant?: Variant;
  limit: number;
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
