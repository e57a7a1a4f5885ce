import type { LoggedRequest } from './formats/format';

/** What a log leaves out or hides, which can make a replay differ from what the limits would really do. */
export class Gaps {
  /** Of the headers that rules go by, those that no line has. */
  readonly headers: Set<string>;
  /** Some line does not say which host was asked. */
  host = false;
  /** Some line has `X-Forwarded-For`, so its address may be a proxy's. */
  proxied = false;

  constructor(headers: readonly string[]) {
    this.headers = new Set(headers);
  }

  add({ headers, host, proxied }: LoggedRequest): void {
    if (host === undefined) this.host = true;
    if (proxied) this.proxied = true;
    if (headers === undefined || this.headers.size === 0) return;
    for (const name of this.headers) if (typeof headers[name] === 'string') this.headers.delete(name);
  }
}
