// Runs the store suite on each supported server, and the whole suite on the newest Node LTS.
import { spawnSync } from 'node:child_process';
import { delimiter, dirname } from 'node:path';
import { program, versionOf } from '../test/support/programs';

const NEWEST_NODE_LTS = '26';
const STORE_SUITE = ['test/system/redis', 'test/contract/stores', 'test/system/processes'];

function jest(label: string, node: string, paths: string[], env: NodeJS.ProcessEnv) {
  console.log(`\n${label}`);
  const { status } = spawnSync(node, [require.resolve('jest/bin/jest'), ...paths], {
    env: { ...process.env, ...env },
    stdio: 'inherit',
  });
  return { label, passed: status === 0 };
}

const servers = [
  ...['6.2', '7', '8'].map((version) => ['Redis', program('redis-server', version)] as const),
  ['Valkey', program('valkey-server')] as const,
];
const node = program('node', NEWEST_NODE_LTS);

const results = [
  ...servers.map(([name, path]) =>
    jest(`Store suite on ${name} ${versionOf(path)}`, process.execPath, STORE_SUITE, {
      TEST_REDIS_SERVER: path,
    }),
  ),
  jest(`Whole suite on Node ${versionOf(node)}`, node, [], {
    PATH: dirname(node) + delimiter + process.env.PATH,
  }),
];

console.log();
for (const { label, passed } of results) console.log(`${passed ? 'passed' : 'FAILED'}  ${label}`);
process.exitCode = results.every(({ passed }) => passed) ? 0 : 1;
