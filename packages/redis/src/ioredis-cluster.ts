import { isErrorReply, isTryAgain } from './causes';
import type { Argument, Run } from './connection';

interface Command {
  name: string;
  promise: Promise<unknown>;
  reject(error: Error): void;
}

interface CommandQueue {
  peekAt(index: number): { command: Command } | undefined;
}

export interface IoredisCluster {
  createBuiltinCommand(name: string): { buffer(...args: (Argument | number)[]): Promise<Buffer> };
  sendCommand(command: Command): Promise<Buffer>;
  nodes(): { commandQueue?: CommandQueue; offlineQueue?: CommandQueue }[];
}

/**
 * Runs scripts on a Cluster client of ioredis, without four of its habits.
 * - It sits on TRYAGAIN for about a second, which would look like an outage.
 * - It sends a call again when a connection drops. That is left to it only if `mayResend`.
 * - It leaves the promise of its own ASKING unhandled, so a connection that drops under one ends the process.
 * - Before 5.11, and in iovalkey, auto-pipelining picks a script's master by its SHA instead of its keys, and then
 *   rejects the pipeline. A command from `createBuiltinCommand` is never pipelined.
 */
export function runOnCluster(client: IoredisCluster, mayResend: boolean): Run {
  function sendCommand(command: Command): Promise<Buffer> {
    const fail = command.reject;
    const reply = client.sendCommand(command);
    // The client has put its redirections and retries in the place of `reject`.
    const retry = command.reject;
    let mayHaveRun = false;
    command.reject = (error) => {
      mayHaveRun ||= !isErrorReply(error);
      const isFinal = mayHaveRun ? !mayResend : isTryAgain(error);
      (isFinal ? fail : retry).call(command, error);
      if (error.message.startsWith('ASK ')) handleAsking(client);
    };
    return reply;
  }
  const sender: unknown = Object.create(client, { sendCommand: { value: sendCommand } });
  const commands = {
    eval: client.createBuiltinCommand('eval').buffer,
    evalsha: client.createBuiltinCommand('evalsha').buffer,
  };
  return (command, script, keys, args) =>
    commands[command].call(sender, script, keys.length, ...keys, ...args);
}

/** For a call that has just been redirected: its ASKING is the last command but one on some node. */
function handleAsking(client: IoredisCluster): void {
  for (const queue of client.nodes().flatMap((node) => [node.commandQueue, node.offlineQueue])) {
    const command = queue?.peekAt(-2)?.command;
    // The call itself gets the same error.
    if (command?.name === 'asking') command.promise.catch(() => undefined);
  }
}
