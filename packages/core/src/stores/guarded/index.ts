import { show, unsupported, warn } from '../../base/errors';
import type { Emitter } from '../../base/events';
import { after, type Maybe } from '../../base/maybe';
import { readChoice, readCount, readDuration, type Count, type Duration } from '../../base/options';
import { warnOnce } from '../../base/warn-once';
import type { Decision } from '../../engine/decision';
import type { Charge, Op } from '../../engine/op';
import type { Limit } from '../../limit/limit';
import { memoryStore, type MemoryStore } from '../memory';
import type { Store, StoreEvents } from '../store';
import { applyApart } from './apart';
import { Room } from './backlog';
import type { Breaker, Switchboard } from './breaker';
import { Fallback, type OnFailure } from './fallback';
import { Refusals } from './refusals';
import type { Link, Remote, SyncLink } from './remote';
import { Route } from './route';
import { monotonicMs } from './time';
import { Watchdog } from './watchdog';

/** The options of every store that can fail. */
export interface GuardOptions {
  /** The longest that a request waits for a silent database. Default 250 ms, and 2 s for a first connection. */
  timeout?: Duration;
  /** In an outage: enforce the limits in each process (default), admit everyone, or refuse everyone. */
  onFailure?: OnFailure;
  /** How long the concurrency slots of a dead process stay taken. Default 10 s. */
  lease?: Duration;
  /** The most decisions that may wait to be sent. The rest are refused, unless `onFailure` is `'allow'`. Default 100,000. */
  maxQueue?: Count;
  /** The most keys that this process counts by itself during an outage. Default 1,000,000. */
  maxKeys?: Count;
}

const FIRST_CONNECTION_MS = 2000;

export const GUARD_OPTIONS = ['timeout', 'onFailure', 'lease', 'maxQueue', 'maxKeys'];

/** For tests that compare a store with the engine step by step, and for tools that must see the database. */
export interface GuardInternals {
  /** Replaces real time in the fallback, the backlog and the refusal cache. */
  clock?: () => number;
  /** False to put every call to the database. */
  denyCache?: boolean;
}

export function readTimeout({ timeout }: GuardOptions): number {
  return readDuration('timeout', timeout ?? 250);
}

export function readLease({ lease = 10_000 }: GuardOptions): number {
  return readDuration('lease', lease, 100);
}

/**
 * Makes a store of a database, with a timeout, a breaker, a fallback, a backlog and a cache of refusals. It
 * always answers: with one promise for each decision or, if the database's links are synchronous, with none.
 */
export function guarded(
  remote: Remote<Link>,
  options?: GuardOptions,
  internals?: GuardInternals,
): Store<true>;
export function guarded(
  remote: Remote<SyncLink>,
  options?: GuardOptions,
  internals?: GuardInternals,
): Store<false>;
export function guarded(
  remote: Remote<Link | SyncLink>,
  options: GuardOptions = {},
  internals: GuardInternals = {},
): Store {
  return new GuardedStore(remote, options, internals);
}

class GuardedStore implements Store {
  readonly remote: boolean;
  readonly namespace: string;
  readonly events: Emitter<StoreEvents>;
  readonly #database: Remote<Link | SyncLink>;
  readonly #fallback: Fallback;
  readonly #room: Room;
  readonly #refusals: Refusals | undefined;
  #routes: readonly Route[] = [];
  #expectsSlots = false;

  constructor(
    database: Remote<Link | SyncLink>,
    options: GuardOptions,
    { clock, denyCache = true }: GuardInternals,
  ) {
    const onFailure = readChoice('onFailure', options.onFailure ?? 'local', ['local', 'allow', 'deny']);
    this.remote = 'send' in database.links[0]!;
    this.namespace = database.namespace;
    this.#database = database;
    const local = memoryStore({ clock, maxKeys: options.maxKeys }) as MemoryStore;
    this.events = local.events;
    this.#fallback = new Fallback(local, onFailure, clock ?? monotonicMs);
    this.#room = new Room((event) => reportDrop(database.name, this.events, event));
    this.#refusals = denyCache ? new Refusals(clock ?? monotonicMs) : undefined;

    const breakers: Breaker[] = [];
    const settings = {
      watchdog: new Watchdog(readTimeout(options)),
      firstConnectionMs: options.timeout === undefined ? FIRST_CONNECTION_MS : 0,
      maxQueue: readCount('maxQueue', options.maxQueue ?? 100_000, 1),
      leaseMs: readLease(options),
      board: switchboard(database.name, breakers, this.events),
      fallback: this.#fallback,
      room: this.#room,
      refusals: this.#refusals,
      clock,
    };
    const useLinks = (links: readonly (Link | SyncLink)[]): void => {
      const retired = this.#routes;
      this.#routes = links.map((link) => new Route(link, settings));
      breakers.push(...this.#routes.map((route) => route.breaker));
      if (this.#expectsSlots) for (const route of this.#routes) route.expectSlots();
      for (const route of retired) route.retire((charge) => this.#routeOf(charge));
    };
    useLinks(database.links);
    database.watchLinks?.(useLinks);
  }

  get size(): number {
    return this.#fallback.size + this.#room.keys + (this.#refusals?.size ?? 0);
  }

  declare(limit: Limit): void {
    const { name, perKey, holdsSlots } = limit.algorithm;
    if (!perKey)
      throw unsupported(
        'algorithm',
        `${name} works in memory only, not on ${this.#database.name} (limit ${show(limit.name)})`,
      );
    this.#database.declare?.(limit);
    this.#fallback.declare(limit);
    this.#expectsSlots ||= holdsSlots;
    if (holdsSlots) for (const route of this.#routes) route.expectSlots();
  }

  apply(op: Op): Decision | Promise<Decision> {
    const known = this.#refusals?.repeat(op);
    if (known !== undefined) return this.remote ? Promise.resolve(known) : known;
    const route = this.#routeOf(op.charges[0]!);
    if (this.#routes.length > 1 && op.charges.some((charge) => this.#routeOf(charge) !== route)) {
      return applyApart(op, (charge) => this.#routeOf(charge));
    }
    if (this.remote) return new Promise((resolve) => route.submit({ op, resolve }));
    let answer: Decision | undefined;
    route.submit({ op, resolve: (decision) => (answer = decision) });
    return answer!;
  }

  clear(): Maybe<void> {
    for (const route of this.#routes) route.clear();
    return after(this.#database.clear(), () => {
      this.#fallback.clear();
      this.#refusals?.clear();
    });
  }

  #routeOf({ key }: Charge): Route {
    return this.#routes[this.#routes.length === 1 ? 0 : this.#database.linkOf!(key)]!;
  }
}

function switchboard(name: string, breakers: readonly Breaker[], events: Emitter<StoreEvents>): Switchboard {
  return {
    breakers,
    down({ node, error }) {
      if (events.emit('down', { node, error })) return;
      warn(
        'STORE_DOWN',
        `${name} at ${node} is down, and onFailure decides until it is back: ${error.message}`,
      );
    },
    up: (node) => void events.emit('up', { node }),
  };
}

function reportDrop(name: string, events: Emitter<StoreEvents>, event: StoreEvents['dropped']): void {
  if (events.emit('dropped', event)) return;
  const cause = event.reason === 'full' ? 'the backlog is full' : 'it has waited for over an hour';
  const message = `A change will not reach ${name}, because ${cause}. The "dropped" event reports each`;
  warnOnce(events, { code: 'BACKLOG_DROPPED', message });
}
