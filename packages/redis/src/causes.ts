import { SCRIPT } from './script';

// What Redis's errors mean to the store, and to whoever reads its `down` event.

function messageOf(error: unknown): string {
  return String((error as Partial<Error> | undefined)?.message);
}

export function isNoScript(error: unknown): boolean {
  return messageOf(error).includes('NOSCRIPT');
}

/** The server is part of a Cluster, and the call's keys have no hash tag. */
export function isCrossSlot(error: unknown): boolean {
  return messageOf(error).startsWith('CROSSSLOT');
}

/** The call names several keys of a Cluster slot that is migrating. */
export function isTryAgain(error: unknown): boolean {
  return messageOf(error).startsWith('TRYAGAIN');
}

/** Redis turned the call down, with a code such as `OOM`. After any other error, the call may have run. */
export function isErrorReply(error: unknown): boolean {
  return /^[A-Z]{3,} /.test(messageOf(error));
}

/** The same error or, where Redis does not say what to change, one that does. */
export function explained(error: unknown): unknown {
  const advice = adviceOn(messageOf(error));
  return advice === undefined ? error : new Error(advice, { cause: error });
}

function adviceOn(message: string): string | undefined {
  if (message.startsWith('MOVED')) return `${message}. A Cluster of several masters needs a Cluster client`;
  if (!message.includes("can't run this command")) return undefined;
  // Older servers do not name the command. They give the line of the script, which is at its call or just after.
  const line = Number(/@user_script: ?(\d+)/.exec(message)?.[1]);
  const calls = SCRIPT.split('\n', line)
    .join()
    .match(/(?<=call\(')\w+/g);
  return calls ? `The Redis user's ACL lacks +${calls.at(-1)!.toLowerCase()}` : undefined;
}
