export interface Place<T> {
  readonly item: T;
  present: boolean;
  previous: Place<T> | undefined;
  next: Place<T> | undefined;
}

/** A list that anyone can join or leave in constant time. */
export class Line<T extends { readonly deadline: number }> {
  first: Place<T> | undefined;
  last: Place<T> | undefined;
  size = 0;
  /** No deadline is before this. */
  earliest = Infinity;
  /** Deadlines rise along the line, as they do when everyone is equally patient. */
  #sorted = true;

  /** With no `previous`, it goes first. */
  insertAfter(previous: Place<T> | undefined, item: T): Place<T> {
    const next = previous === undefined ? this.first : previous.next;
    const place: Place<T> = { item, present: true, previous, next };
    if (previous === undefined) this.first = place;
    else previous.next = place;
    if (next === undefined) this.last = place;
    else next.previous = place;
    const { deadline } = item;
    this.#sorted &&=
      (previous?.item.deadline ?? deadline) <= deadline && deadline <= (next?.item.deadline ?? deadline);
    this.earliest = Math.min(this.earliest, deadline);
    this.size++;
    return place;
  }

  /** Returns false if it had left already. */
  remove(place: Place<T>): boolean {
    if (!place.present) return false;
    const { previous, next } = place;
    if (previous === undefined) this.first = next;
    else previous.next = next;
    if (next === undefined) this.last = previous;
    else next.previous = previous;
    this.size--;
    place.present = false;
    place.previous = place.next = undefined;
    return true;
  }

  /** Those whose deadline is before `time`. The caller must remove them. */
  dueBefore(time: number): Place<T>[] {
    const due: Place<T>[] = [];
    if (this.earliest >= time) return due;
    this.earliest = Infinity;
    for (let place = this.first; place !== undefined; place = place.next) {
      if (place.item.deadline < time) due.push(place);
      else {
        this.earliest = Math.min(this.earliest, place.item.deadline);
        if (this.#sorted) break;
      }
    }
    return due;
  }
}

const abortListeners = new WeakMap<AbortSignal, Set<() => void>>();

/**
 * Returns a function that stops listening. Thousands of waiters may share a signal, and a listener for each
 * would cost quadratic time and draw Node's leak warning.
 */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  const listeners = abortListeners.get(signal) ?? new Set();
  if (!abortListeners.has(signal)) {
    abortListeners.set(signal, listeners);
    signal.addEventListener('abort', () => [...listeners].reverse().forEach((each) => each()), {
      once: true,
    });
  }
  listeners.add(listener);
  return () => listeners.delete(listener);
}
