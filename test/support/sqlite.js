// Plain JavaScript, so that the tests' child processes can load it too.
const [major, minor] = process.versions.node.split('.').map(Number);

/** The drivers that load on this Node, each as a function that opens a file. `npm run test:matrix` has all three. */
const SQLITE_DRIVERS = {
  libsql: (...args) => new (require('libsql'))(...args),
  ...(major >= 22 && { 'better-sqlite3': (...args) => new (require('better-sqlite3'))(...args) }),
  ...((major > 22 || (major === 22 && minor >= 13)) && {
    'node:sqlite': (...args) => new (process.getBuiltinModule('node:sqlite').DatabaseSync)(...args),
  }),
};

module.exports = { SQLITE_DRIVERS };
