import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { address, ipv6Address } from '../keys';
import type { Round } from './round';

/** What every answer from a server must look like. */
export interface Expected {
  status: number;
  /** The names of its rate-limit fields, in lower case and sorted. */
  fields: readonly string[];
}

/** Who sends the requests. */
export type Clients =
  /** The connections' own address, so one client. */
  | 'direct'
  /** Addresses in `X-Forwarded-For`, which take turns. */
  | { count: number | 'never repeating'; ipv6?: boolean };

export interface Traffic {
  /** Requests in a round. */
  count: number;
  clients: Clients;
  /** One for each port. */
  expected: readonly (Expected | null)[];
  /** Unchecked requests to each port before the first round. */
  warmUp: number;
  /** Which port a round goes to, unless it is told. */
  port?: number;
}

const CONNECTIONS = 64;

/**
 * Sends requests over keep-alive connections, one at a time on each. It writes ready-made bytes to plain
 * sockets, because Node's HTTP client costs more than the servers under test, which would then sit idle.
 */
export async function open(traffic: Traffic, ports: number[]): Promise<Round> {
  const requestAt = requestsFrom(traffic.clients);
  const senders: (Sender | undefined)[] = [];
  for (const [index, port] of ports.entries()) {
    if (!traffic.expected[index]) continue;
    senders[index] = await sender(port, requestAt);
    await senders[index](traffic.warmUp, () => undefined);
  }

  return async (index = traffic.port ?? 0) => {
    const { status, fields } = traffic.expected[index]!;
    const statusLine = `HTTP/1.1 ${status}`;
    let last = '';
    const startMs = performance.now();
    await senders[index]!(traffic.count, (answer) => {
      if (!(last = answer).startsWith(statusLine)) throw new Error(`Expected ${status}, and got:\n${answer}`);
    });
    const perSecond = (traffic.count / (performance.now() - startMs)) * 1000;
    const sent = (last.toLowerCase().match(/^((x-)?ratelimit[\w-]*|retry-after)(?=:)/gm) ?? []).sort();
    if (String(sent) !== String(fields))
      throw new Error(`Expected the fields [${fields}], and got [${sent}]`);
    return { perSecond };
  };
}

function requestsFrom(clients: Clients): (turn: number) => Buffer {
  const request = (fields: string) => Buffer.from(`GET / HTTP/1.1\r\nHost: localhost\r\n${fields}\r\n`);
  if (clients === 'direct') {
    const only = request('');
    return () => only;
  }
  const addressOf = clients.ipv6 ? ipv6Address : address;
  const forwarded = (index: number) => request(`X-Forwarded-For: ${addressOf(index)}\r\n`);
  if (clients.count === 'never repeating') return forwarded;
  const requests = Array.from({ length: clients.count }, (_, index) => forwarded(index));
  return (turn) => requests[turn % requests.length]!;
}

type Sender = (count: number, check: (answer: string) => void) => Promise<void>;

async function sender(port: number, requestAt: (turn: number) => Buffer): Promise<Sender> {
  let turn = 0;
  let onAnswer: (socket: Socket, answer: string) => void;
  let onError: ((error: unknown) => void) | undefined;
  const sockets = Array.from({ length: CONNECTIONS }, () => {
    const buffer = Buffer.alloc(16_384);
    let answer = '';
    const callback = (length: number) => {
      answer += buffer.toString('latin1', 0, length);
      if (!isWhole(answer)) return true;
      onAnswer(socket, answer);
      answer = '';
      return true;
    };
    const socket: Socket = connect({ host: '127.0.0.1', port, noDelay: true, onread: { buffer, callback } });
    socket.on('error', (error) => onError?.(error));
    return socket.on('close', () => onError?.(new Error('The server closed a connection')));
  });
  await Promise.all(sockets.map((socket) => once(socket, 'connect')));

  return (count, check) =>
    new Promise((resolve, reject) => {
      let unsent = count;
      let unanswered = count;
      const send = (socket: Socket) => unsent-- > 0 && socket.write(requestAt(turn++));
      onError = reject;
      onAnswer = (socket, answer) => {
        try {
          check(answer);
        } catch (error) {
          return reject(error);
        }
        if (--unanswered === 0) resolve();
        else send(socket);
      };
      sockets.forEach(send);
    });
}

function isWhole(answer: string): boolean {
  const headEnd = answer.indexOf('\r\n\r\n');
  if (headEnd < 0) return false;
  const length = /\r\ncontent-length: (\d+)/i.exec(answer)?.[1];
  return length === undefined
    ? answer.endsWith('\r\n0\r\n\r\n')
    : answer.length >= headEnd + 4 + Number(length);
}
