/** Finds callbacks that look for a key in a body that has yet to be parsed, and so would never limit anyone. */
import type { Maybe } from '../base/maybe';
import type { Advice } from '../base/warn-once';
import type { Gate, Verdict } from './gate';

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
    if (hadProperty || body !== undefined)
      Object.defineProperty(request, 'body', { value: body, writable: true, enumerable: true });
    else delete request.body;
    return missed;
  };
}

const PARSER_FIRST = bodyAdvice('Put the body parser before the limiter.');

/** Watching slows a request down, and a limiter in the wrong place shows at once. */
export const BODIES_TO_WATCH = 100;

/** `gate.check` for middleware, which warns if it comes before the parser that its callbacks need. */
export function checkWatchingBodies<Req, Res>(gate: Gate<Req, Res>, holderOfBody: (req: Req) => WithBody) {
  let toWatch = gate.hasCallbacks ? BODIES_TO_WATCH : 0;
  return (req: Req, res: Res): Maybe<Verdict> => {
    const request = holderOfBody(req);
    // A parser that has run leaves the property, even if it found nothing that it could read.
    if (toWatch === 0 || 'body' in request || !hasUnparsedBody(request)) return gate.check(req, res);
    toWatch--;
    const missedBody = watchBody(request);
    try {
      return gate.check(req, res);
    } finally {
      if (missedBody()) gate.advise(req, PARSER_FIRST);
    }
  };
}
