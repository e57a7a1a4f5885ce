/** Lets one code path serve both stores: it stays synchronous until something really is a promise. */
export type Maybe<T> = T | Promise<T>;

export function isPromise<T>(value: T | PromiseLike<T>): value is PromiseLike<T> {
  return typeof value === 'object' && typeof (value as PromiseLike<T> | null)?.then === 'function';
}

export function after<T, U>(value: T | PromiseLike<T>, next: (value: T) => Maybe<U>): Maybe<U> {
  return isPromise(value) ? Promise.resolve(value).then(next) : next(value);
}

/** `items.map(produce)`, awaited together if any result is a promise. */
export function mapAll<T, U>(items: readonly T[], produce: (item: T) => U | PromiseLike<U>): Maybe<U[]> {
  const results: (U | PromiseLike<U>)[] = [];
  try {
    for (const item of items) results.push(produce(item));
  } catch (error) {
    // Earlier promises may still reject, and nobody else is left to handle them.
    void Promise.allSettled(results);
    throw error;
  }
  return results.some(isPromise) ? Promise.all(results) : (results as U[]);
}
