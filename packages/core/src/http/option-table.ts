/**
 * Options written once. An entry of a table is an option's name, documentation, type, check and default:
 *
 * @example
 * const table = { verbose: flag(), retries: count(3) };
 * type Options = Given<typeof table>; // { verbose?: boolean; retries?: number | string }
 * const { verbose, retries } = readTable(table, options);
 */
import { invalidOption } from '../base/errors';
import { readCount, readFlag, readFunction, type Count } from '../base/options';

/** Checks what a user wrote, which is `undefined` if unset, and gives the setting. */
export type Reader<Value, Setting> = (option: string, value: Value | undefined) => Setting;

type OptionTable = Record<string, (option: string, value: never) => unknown>;

/** The options of a table, as users write them. */
export type Given<T extends OptionTable> = { [Option in keyof T]?: Parameters<T[Option]>[1] };

/** The options of a table, checked and with their defaults. */
export type Checked<T extends OptionTable> = { readonly [Option in keyof T]: ReturnType<T[Option]> };

export function readTable<T extends OptionTable>(table: T, options: NoInfer<Given<T>>): Checked<T> {
  const entries = Object.entries(table).map(([name, read]) => [name, read(name, options[name] as never)]);
  return Object.fromEntries(entries);
}

/** Those of `options` that are set and have one of these names. */
export function pick(options: object, names: readonly string[]): Record<string, unknown> {
  const entries = Object.entries(options);
  return Object.fromEntries(entries.filter(([name, value]) => value !== undefined && names.includes(name)));
}

/** An option with no default. */
export function optional<Value, Setting>(
  read: (option: string, value: Value) => Setting,
): Reader<Value, Setting | undefined> {
  return (option, value) => (value === undefined ? undefined : read(option, value));
}

export function flag(unset = false): Reader<boolean, boolean> {
  return (option, value) => readFlag(option, value, unset);
}

export function count(unset: number, least?: number, most?: number): Reader<Count, number> {
  return (option, value = unset) => readCount(option, value, least, most);
}

export function text(): Reader<string, string | undefined> {
  return (option, value) => {
    if (typeof (value ?? '') !== 'string') throw invalidOption(option, value, 'a string');
    return value ?? undefined;
  };
}

export function callback<Fn>(): Reader<Fn, Fn | undefined> {
  return readFunction;
}

/** An option that may also be a function, whose results are checked where it is called. */
export function orCallback<Fn>() {
  return <Value, Setting>(read: Reader<Value, Setting>): Reader<Value | Fn, Setting | Fn> =>
    (option, value) =>
      typeof value === 'function' ? (value as Fn) : read(option, value as Value);
}
