// Plain JavaScript, so that the tests' child processes can load it too.
const [major, minor] = process.versions.node.split('.').map(Number);

/** The drivers that load on this Node, each as a function that opens a file. `npm run test:matrix` has all three. */
const SQLITE_DRIVERS = {
  libsql: (file) => new (require('libsql'))(file),
  ...(major >= 22 && { 'better-sqlite3': (file) => new (require('better-sqlite3'))(file) }),
  ...((major > 22 || (major === 22 && minor >= 13)) && {
    'node:sqlite': (file) => new (process.getBuiltinModule('node:sqlite').DatabaseSync)(file),
  }),
};

module.exports = { SQLITE_DRIVERS };
