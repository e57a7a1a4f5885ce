import type { RouteOptions } from 'fastify';

type Counting = (
  key: string,
  callback: (error: Error | null, result?: { current: number; ttl: number }) => void,
  timeWindow: number,
  max: number,
) => void;

/* eslint-disable-next-line @typescript-eslint/no-empty-object-type -- a store declares what it reads */
export interface CustomStoreOptions {}

export type CustomStoreClass = new (options: CustomStoreOptions) => CustomStore;

/** A store written for @fastify/rate-limit: a fixed window that counts by one. */
export interface CustomStore {
  incr(...args: Parameters<Counting>): void;
  read?(...args: Parameters<Counting>): void;
  decr?(...args: Parameters<Counting>): void;
  child(routeOptions: RouteOptions & { path: string; prefix: string }): CustomStore;
}
