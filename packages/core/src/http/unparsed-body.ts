/** Finds callbacks that look for a key in a body that has yet to be parsed, and so would never limit anyone. */
import type { Advice } from '../base/warn-once';

interface WithBody {
  readonly method?: string;
  readonly headers?: Record<string, unknown>;
  body?: unknown;
}

/** `cure` says how this framework parses a body first. */
export function bodyAdvice(cure: string): Advice {
  return {
    code: 'BODY_NOT_PARSED',
    message: `A callback of a limiter read the body before it was parsed, and so found nothing. ${cure}`,
  };
}

export function hasUnparsedBody({ method, headers, body }: WithBody): boolean {
  if (body !== undefined || method === 'GET' || method === 'HEAD') return false;
  // HTTP/2 needs neither a length nor chunks, but a body that can be parsed has a type.
  return headers?.['content-type'] !== undefined;
}

/** Returns the function that stops watching, and says whether the body was read while it was unset. */
export function watchBody(request: WithBody): () => boolean {
  const hadProperty = Object.hasOwn(request, 'body');
  let body: unknown;
  let missed = false;
  Object.defineProperty(request, 'body', {
    configurable: true,
    get() {
      missed ||= body === undefined;
      return body;
    },
    set: (parsed) => (body = parsed),
  });
  return () => {
    delete request.body;
    if (hadProperty || body !== undefined) request.body = body;
    return missed;
  };
}
