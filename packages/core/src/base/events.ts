import { warn } from './errors';
import { after } from './maybe';

export type Listener<Event> = (event: Event) => unknown;

/** A typed emitter whose listeners cannot affect the code that emits, and which needs no Node built-in. */
export class Emitter<Events> {
  /** Whether anything listens, so that a hot path can skip building events. */
  active = false;
  readonly #listeners = new Map<keyof Events, Set<Listener<never>>>();
  readonly #failed = new WeakSet<object>();

  /** Returns a function that removes the listener. */
  on<Name extends keyof Events>(name: Name, listener: Listener<Events[Name]>): () => void {
    const listeners = this.#listeners.get(name) ?? new Set();
    this.#listeners.set(name, listeners.add(listener));
    this.active = true;
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(name);
      this.active = this.#listeners.size > 0;
    };
  }

  /** Returns whether anything was listening. */
  emit<Name extends keyof Events>(name: Name, event: Events[Name]): boolean {
    const listeners = this.#listeners.get(name) as Set<Listener<Events[Name]>> | undefined;
    for (const listener of listeners ?? []) {
      try {
        const result = after(listener(event), () => undefined);
        result?.catch((error: unknown) => this.#complain(name, listener, error));
      } catch (error) {
        this.#complain(name, listener, error);
      }
    }
    return listeners !== undefined;
  }

  #complain(name: keyof Events, listener: object, error: unknown): void {
    if (this.#failed.has(listener)) return;
    this.#failed.add(listener);
    const cause = error instanceof Error ? `: ${error.message}` : '';
    warn('LISTENER_FAILED', `A listener for '${String(name)}' threw, and its errors are ignored${cause}`);
  }
}
