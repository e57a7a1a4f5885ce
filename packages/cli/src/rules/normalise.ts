import { posix } from 'node:path';

/** Segments that every server reads alike. */
const PLAIN = /^(?:\/[\w~-][\w.~-]*)*\/?$/;
const ORIGIN = /^[a-z][a-z\d+.-]*:\/\/([^/]*)/i;
const HOST_NAME = /^(?:\[[^\]]*\]|[^:]*)/;

/**
 * What a request target may mean to the server behind the proxy: decoded, in lower case, and with one slash
 * around each segment. Servers disagree on whether `..` is resolved before or after slashes are decoded and
 * merged, so `/login//..` has two readings, and a rule applies if either matches.
 *
 * @example pathsOf('/a/../%4Cogin?x=1') // ['/login/']
 */
export function pathsOf(target: string): readonly string[] {
  const end = target.search(/[?#]/);
  const written = end === -1 ? target : target.slice(0, end);
  if (PLAIN.test(written)) return [written.toLowerCase() + (written.endsWith('/') ? '' : '/')];
  const path = splitUrl(written.replaceAll('\\', '/')).uri.replace(/^(?!\/)/, '/');
  const last = posix.normalize(fold(path));
  const first = fold(new URL(`http://host${path}`).pathname);
  return first === last ? [last] : [last, first];
}

function fold(path: string): string {
  return `${path}/`
    .replace(/;[^/]*/g, '')
    .replace(/(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString())
    .replace(/[/\\]+/g, '/')
    .toLowerCase();
}

/** A host without its final dot, capitals or port. Proxies route by the name even if the port is no number. */
export function hostOf(host: string): string {
  return HOST_NAME.exec(host)![0].replace(/\.$/, '').toLowerCase();
}

/** Takes an absolute URL apart without normalising it, which `new URL` would do. Other text is all path. */
export function splitUrl(url: string): { host: string | undefined; uri: string } {
  const [origin = '', host] = ORIGIN.exec(url) ?? [];
  return { host, uri: url.slice(origin.length) };
}
