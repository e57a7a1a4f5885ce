import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Command, Redis } from 'ioredis';
import { program } from '../programs';

const LUA = program('lua5.4');

/**
 * An ioredis client whose scripts run under Lua 5.4, as Dragonfly's do. Use it in place of `new Redis(url)`.
 *
 * Scripts run one at a time in one process, which ends at `disconnect`. Their `redis.call`s, and all other commands,
 * go to the real server. So a script is atomic only among the scripts of this client.
 */
export class Lua54Redis extends Redis {
  readonly #lua = spawn(LUA, [join(__dirname, 'interpreter.lua')], { stdio: ['pipe', 'pipe', 'inherit'] });
  readonly #lines = createInterface(this.#lua.stdout)[Symbol.asyncIterator]();
  #lastScript: Promise<unknown> = Promise.resolve();

  constructor(url: string) {
    super(url);
    this.#lua.stdin.on('error', () => undefined); // Its output ends as well, which fails the script.
  }

  override sendCommand(command: Command, stream?) {
    if (!/^eval(sha)?$/i.test(command.name)) return super.sendCommand(command, stream);
    this.#lastScript = this.#lastScript.then(() => this.#run(command)).then(command.resolve, command.reject);
    return command.promise;
  }

  override disconnect(reconnect = false) {
    if (!reconnect) this.#lua.stdin.end();
    super.disconnect(reconnect);
  }

  async #run({ name, args: all }: Command) {
    const [script, keyCount, ...rest] = all.map((arg) =>
      Buffer.isBuffer(arg) ? arg : Buffer.from(String(arg)),
    );
    const keys = rest.splice(0, Number(keyCount));
    const source = name.toLowerCase() === 'eval' && script;
    const sha = source ? createHash('sha1').update(source).digest('hex') : script;
    let message: unknown = { sha, source, keys, args: rest };
    for (;;) {
      this.#lua.stdin.write(`${toLua(message)}\n`);
      const { done, value: line } = await this.#lines.next();
      if (done) throw new Error('Lua has ended');
      const [word, json] = line.split(' ');
      const value = JSON.parse(json, (_, each) =>
        typeof each === 'string' ? Buffer.from(each, 'hex') : each,
      );
      if (word === 'call') message = await this.#forward(value, keys);
      else if (word === 'decode') message = decode(value);
      else if (value?.err) throw new Error(String(value.err));
      else return value;
    }
  }

  /** The reply to a `redis.pcall`. */
  async #forward([first, ...args]: Buffer[], declared: Buffer[]) {
    const name = String(first).toLowerCase();
    const command = new Command(name, args);
    const undeclared = command
      .getKeys()
      .find((key) => !declared.some((each) => each.equals(Buffer.from(key))));
    if (undeclared !== undefined) return { err: `script tried accessing undeclared key: ${undeclared}` };
    const nilAsFalse = (reply) => (Array.isArray(reply) ? reply.map(nilAsFalse) : (reply ?? false));
    try {
      const reply = await super.sendCommand(command);
      // ioredis does not tell a status from a string.
      return name === 'set' && String(reply) === 'OK' ? { ok: 'OK' } : nilAsFalse(reply);
    } catch (error) {
      return { err: (error as Error).message };
    }
  }
}

/** The outcome of a `cjson.decode`, which refuses half of a surrogate pair. */
function decode(text: Buffer) {
  try {
    const value = JSON.parse(String(text), (key, each) => {
      if (/\p{Surrogate}/u.test(typeof each === 'string' ? `${key} ${each}` : key)) {
        throw new Error('invalid unicode escape code');
      }
      return each;
    });
    return { value };
  } catch (error) {
    return { err: (error as Error).message };
  }
}

/** A Lua expression on one line. Lua reads a whole number as an integer, if it fits in one. */
function toLua(value): string {
  if (typeof value === 'string') return toLua(Buffer.from(value));
  if (Buffer.isBuffer(value)) return `"${value.toString('hex').replace(/../g, '\\x$&')}"`;
  if (Array.isArray(value)) return `{${value.map(toLua)}}`;
  if (value === null || typeof value !== 'object') return String(value).replace('Infinity', '1e999');
  return `{${Object.entries(value).map(([key, each]) => `[${toLua(key)}]=${toLua(each)}`)}}`;
}
