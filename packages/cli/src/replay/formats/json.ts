import { hopOf } from 'sluicegate/internal';
import { NO_REQUEST, REQUEST_LINE, sent, type AddressReader, type LogFormat, type Needs } from './format';
import { readTimestamp } from './time';

type LogFields = Record<string, unknown>;

/** One logger's account of a request, under common names. Nothing in it has been checked. */
interface RequestFields {
  readonly time: unknown;
  /** How long before `time` the request came. */
  readonly tookMs?: number;
  readonly client: unknown;
  readonly method: unknown;
  readonly uri: unknown;
  readonly host: unknown;
  /** By lower-case name. */
  header(name: string): unknown;
}

/** Answers `undefined` for the line of another logger. */
type LoggerReader = (fields: LogFields) => RequestFields | typeof NO_REQUEST | undefined;

const caddy: LoggerReader = ({ logger, request, ts, duration }) => {
  // An error about a request repeats it, under another logger's name.
  if (!isObject(request) || !textOf(logger)?.startsWith('http.log.access')) return undefined;
  return {
    time: ts,
    tookMs: typeof duration === 'number' ? duration * 1000 : 0,
    client: request.client_ip ?? request.remote_ip ?? request.remote_addr,
    method: request.method,
    uri: request.uri,
    host: request.host,
    header: (name) => anyCase(request.headers, name),
  };
};

/** pino-http logs a request as it ends and Fastify as it comes. An app's own messages may repeat it. */
const pino: LoggerReader = ({ req, time, responseTime, msg }) => {
  if (!isObject(req) || (responseTime === undefined && msg !== 'incoming request')) return undefined;
  const header = (name: string): unknown => anyCase(req.headers, name);
  return {
    time,
    tookMs: typeof responseTime === 'number' ? responseTime : 0,
    client: req.remoteAddress,
    method: req.method,
    uri: req.url,
    host: req.host ?? req.hostname ?? header('host'),
    header,
  };
};

const traefik: LoggerReader = (fields) => {
  if (fields.ClientHost === undefined) return undefined;
  return {
    time: fields.StartUTC ?? fields.StartLocal,
    // Behind a trusted proxy, this is all of X-Forwarded-For. Traefik's common format takes the first too.
    client: textOf(fields.ClientHost)?.split(',')[0],
    method: fields.RequestMethod,
    uri: fields.RequestPath,
    host: fields.RequestHost,
    header: (name) => anyCase(fields, `request_${name}`),
  };
};

/** nginx has no JSON format of its own. By custom, each field is named for its variable. */
const nginx: LoggerReader = (fields) => {
  if (fields.remote_addr === undefined) return undefined;
  const [, method, uri] = REQUEST_LINE.exec(textOf(fields.request) ?? '') ?? [];
  return {
    time: fields.msec ?? fields.time_iso8601 ?? fields.time_local ?? fields.time,
    client: fields.remote_addr,
    method: fields.request_method ?? method,
    uri: fields.request_uri ?? uri,
    host: fields.host ?? fields.http_host,
    header: (name) => fields[`http_${name.replaceAll('-', '_')}`],
  };
};

/** All but nginx write other messages to the same log. */
const message: LoggerReader = ({ level }) => (level === undefined ? undefined : NO_REQUEST);

/** What Caddy and pino write in place of a secret. It is the same for every client, so it is no key. */
const REDACTED = /^\[?redacted\]?$/i;

/**
 * JSON lines from Caddy, pino, Traefik and nginx. `trustProxy` is how many addresses at the end of a logged
 * `X-Forwarded-For` were written by proxies.
 */
export function jsonFormat(needs: Needs, keyOf: AddressReader, trustProxy: number): LogFormat {
  return (text, line) => {
    const json = text.trim();
    if (!json.startsWith('{')) return undefined;
    const fields = parse(json);
    if (fields === undefined) return 'it is not one whole JSON object';
    const logged = caddy(fields) ?? pino(fields) ?? traefik(fields) ?? nginx(fields) ?? message(fields);
    if (logged === undefined) return 'it is JSON, but not as Caddy, pino, Traefik or nginx logs a request';
    if (logged === NO_REQUEST) return logged;

    const timeMs = Math.round(readTimestamp(logged.time) - Math.max(0, logged.tookMs ?? 0));
    if (!(timeMs >= 0)) return 'its time is neither a date with a zone nor a count since 1970';
    const forwardedFor = headerOf(logged, 'x-forwarded-for');
    const client = hopOf(forwardedFor, trustProxy) ?? textOf(logged.client);
    if (client === undefined) return "it does not hold the client's address";

    const request = { timeMs, line, address: keyOf(client), proxied: forwardedFor !== undefined };
    if (needs.detail === 'address') return request;
    return {
      ...request,
      ip: client,
      host: textOf(logged.host),
      method: textOf(logged.method),
      uri: textOf(logged.uri),
      headers: Object.fromEntries(needs.headers.map((name) => [name, headerOf(logged, name)])),
    };
  };
}

function parse(json: string): LogFields | undefined {
  try {
    return JSON.parse(json) as LogFields;
  } catch {
    return undefined;
  }
}

function headerOf(logged: RequestFields, name: string): string | undefined {
  const written = logged.header(name);
  const value = textOf(Array.isArray(written) ? written.filter(textOf).join(', ') : written);
  return value && !REDACTED.test(value) ? sent(value) : undefined;
}

function anyCase(fields: unknown, name: string): unknown {
  if (!isObject(fields)) return undefined;
  for (const key in fields) if (key.length === name.length && key.toLowerCase() === name) return fields[key];
  return undefined;
}

function isObject(value: unknown): value is LogFields {
  return typeof value === 'object' && value !== null;
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}
