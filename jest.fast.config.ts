import type { Config } from 'jest';
import everything from './jest.config.ts';

// Leaves PostgreSQL out of the stores, so that Redis is the only program needed.
process.env.TEST_FAST = '1';

const config: Config = {
  ...everything,
  testMatch: ['<rootDir>/{packages/core,test/contract/stores}/**/*.test.ts'],
  // The twins also run under Lua 5.4.
  testPathIgnorePatterns: ['twins'],
};

export default config;
