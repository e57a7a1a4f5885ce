import { isCrossSlot } from './causes';
import type { Connection } from './connection';
import { isOwnKey } from './format';

// These are scripts because a script's key leads any client to the right master, and gets the client's keyPrefix.

/** One page of a scan for what follows the root in KEYS[1]: the next cursor, and then each name without the root. */
const FIND = String.raw`
local pattern = KEYS[1]:gsub('[\\*?%[%]]', '\\%0') .. '[12]:*'
local page = redis.pcall('SCAN', ARGV[1], 'MATCH', pattern, 'COUNT', '1000')
if page.err then return redis.error_reply('ERR clear needs SCAN, which failed: ' .. page.err) end
local found = { page[1] }
for i, key in ipairs(page[2]) do found[i + 1] = key:sub(#KEYS[1] + 1) end
return cjson.encode(found)`;

const DELETE = `for _, key in ipairs(KEYS) do redis.call('DEL', key) end return ''`;

/** Deletes the store's keys under one root. Others that begin with it are left alone. */
export async function clearRoot(connection: Connection, root: string): Promise<void> {
  let cursor = '0';
  do {
    const reply = await connection.run('eval', FIND, [root], [cursor]);
    const [next, ...names] = JSON.parse(String(reply)) as [string, ...string[]];
    const keys = names.filter(isOwnKey).map((name) => root + name);
    if (keys.length > 0) await connection.run('eval', DELETE, keys, []);
    cursor = next;
  } while (cursor !== '0');
}

/** Whether the server is part of a Cluster, which would put the keys under `root` in different slots. */
export function spansSlots(connection: Connection, root: string): Promise<boolean> {
  return connection.run('eval', "return ''", [`${root}a`, `${root}b`], []).then(() => false, isCrossSlot);
}
