import type { Request, Response } from 'express';
import { unsupported, type Framework } from 'sluicegate/internal';
import type { ExpressSettings, RateLimitOptions } from './options';
import type { AugmentedRequest } from './types';

/** What names a lone limit in the headers of drafts 8 and 12, if not its own name. */
export function policyNameOf(
  { standardHeaders, name, limits, window, calendar, algorithm }: RateLimitOptions,
  { identifier, requestPropertyName: property }: ExpressSettings,
): Framework<Request, Response>['policyName'] {
  if (identifier === undefined) {
    const ours = (name ?? limits ?? window ?? calendar) !== undefined || algorithm === 'concurrency';
    return standardHeaders === 'draft-8' && !ours ? (req) => usualIdentifier(req, property) : undefined;
  }
  if (limits !== undefined) throw unsupported('identifier', 'identifier names one limit: give limits names');
  if (standardHeaders !== 'draft-8' && standardHeaders !== 'draft-12') return undefined;
  return typeof identifier === 'function' ? identifier : () => identifier;
}

/** Clients may know the policy by the name that express-rate-limit gives it, such as `100-in-2hrs`. */
export function usualIdentifier(req: Request, property: string): string {
  const { limit, windowMs } = (req as AugmentedRequest)[property]!.decision.charge.limit;
  if (windowMs < 60_000) return `${limit}-in-${windowMs / 1000}sec`;
  if (windowMs < 3_600_000) return `${limit}-in-${windowMs / 60_000}min`;
  const [count, unit] = windowMs < 86_400_000 ? [windowMs / 3_600_000, 'hr'] : [windowMs / 86_400_000, 'day'];
  return `${limit}-in-${count}${unit}${count > 1 ? 's' : ''}`;
}
