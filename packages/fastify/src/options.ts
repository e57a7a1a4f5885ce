import type { FastifyReply, FastifyRequest } from 'fastify';
import { ALGORITHMS, LIMIT_OPTIONS, type HttpOptions, type Store } from 'sluicegate/internal';
import type { CompatOptions } from './compat';
import type { CustomStoreClass } from './compat-stores';

export const HOOKS = ['onRequest', 'preParsing', 'preValidation', 'preHandler'] as const;
export type RateLimitHook = (typeof HOOKS)[number];

export type GateOptions = HttpOptions<FastifyRequest, FastifyReply>;

export interface RateLimitOptions extends Omit<GateOptions, 'store'>, CompatOptions {
  /** Default: one memory store for all the routes of this registration. */
  store?: Store | CustomStoreClass;
  /** When the limit is checked. Default `'onRequest'`; a key from the body needs `'preValidation'` or later. */
  hook?: RateLimitHook;
}

export interface RateLimitPluginOptions extends RateLimitOptions {
  /** `false` limits only the routes that ask for it. */
  global?: boolean;
}

/** What an option of a route overrules among those that it would inherit, besides its namesake. */
const OVERRULES: Record<string, readonly string[]> = {
  limits: LIMIT_OPTIONS,
  limit: ['burst', 'limits'],
  window: ['calendar', 'timeZone'],
  calendar: ['window', 'align'],
  redis: ['store'],
};

/** A route's options on top of the global ones. A name is never inherited, or they would share counters. */
export function inherit(global: RateLimitOptions, own: RateLimitOptions): RateLimitOptions {
  const given = Object.entries(own).filter(([, value]) => value !== undefined);
  const dropped = ['name', 'groupId', 'scope', ...given.flatMap(([option]) => OVERRULES[option] ?? [])];
  const kept = own.algorithm && ALGORITHMS[own.algorithm]?.options;
  if (kept) dropped.push(...LIMIT_OPTIONS.filter((option) => option !== 'limit' && !kept.includes(option)));

  const limits = global.limits?.map(({ name, ...limit }) => limit);
  const inherited = Object.entries({ ...global, limits }).filter(([option]) => !dropped.includes(option));
  return Object.fromEntries([...inherited, ...given]);
}
