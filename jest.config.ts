import type { Config } from 'jest';

const config: Config = {
  testEnvironment: 'node',
  testMatch: ['<rootDir>/{packages,test,examples}/**/*.test.ts'],
  modulePathIgnorePatterns: ['<rootDir>/.cache/'],
  testTimeout: 30_000,
  // Jest would leave a core free, and so run one file at a time on two. Many tests only wait for servers.
  maxWorkers: '100%',
  globalSetup: '<rootDir>/test/support/global-setup.ts',
  globalTeardown: '<rootDir>/test/support/global-teardown.ts',
  // Transpile only: `tsc -b` checks the types.
  transform: {
    '\\.ts$': [
      'ts-jest',
      {
        diagnostics: false,
        tsconfig: {
          module: 'commonjs',
          target: 'ES2022',
          isolatedModules: true,
          esModuleInterop: true,
          experimentalDecorators: true,
        },
      },
    ],
  },
  // In-process tests run on the sources, so they need no build.
  moduleNameMapper: {
    '^sluicegate$': '<rootDir>/packages/core/src/index.ts',
    '^sluicegate/(kit|internal)$': '<rootDir>/packages/core/src/$1.ts',
    '^sluicegate/(redis|express|fastify|fetch|koa|hono|nest)$': '<rootDir>/packages/$1/src/index.ts',
    '^sluicegate/(postgres|sqlite)$': '<rootDir>/packages/sql/src/$1/index.ts',
    '^sluicegate/(prometheus|opentelemetry)$': '<rootDir>/packages/metrics/src/$1.ts',
  },
};

export default config;
