import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'test/**'];

const ban = (regex, message) => ({ regex, message });
const modules = (...names) => `^(${names.join('|')})(/|$)`;

const peers = ban(
  modules(
    'express-rate-limit',
    'rate-limit-redis',
    '@fastify/rate-limit',
    'rate-limiter-flexible',
    'bottleneck',
    'koa-ratelimit',
    'hono-rate-limiter',
    '@nestjs/throttler',
    '@joint-ops/hitlimit',
  ),
  'Other rate limiters belong in the benchmark and in tests.',
);
const sideDoors = ban(
  '^@sluicegate/|^(\\.\\./)+(packages/)?(core|redis|sql|express|fastify|fetch|koa|hono|nest|metrics|cli|bench)/(src|dist)(/|$)',
  'Reach another package through "sluicegate" or one of its subpaths.',
);
const builtins = ban(`^node:|^(${builtinModules.join('|')})$`, 'This code also runs outside Node.');
const adapters = ban(
  '^sluicegate/(express|fastify|fetch|koa|hono|nest)$',
  'Share code between adapters through core.',
);
const outsideCore = ban(
  modules(
    'sluicegate',
    'express4?',
    'fastify',
    'fastify-plugin',
    'hono',
    'koa',
    '@nestjs',
    'ioredis5?',
    'redis',
    '@redis',
  ),
  'Core knows no other package, framework or Redis client.',
);

/** The folders of core, from the bottom up. Each may import only those before it. */
const LAYERS = ['base', 'rules', 'limit', 'engine', 'stores', 'limiter', 'http'];
const above = (layer) => {
  const names = [...LAYERS.slice(LAYERS.indexOf(layer) + 1), 'index', 'kit', 'internal'];
  return ban(`^(\\.\\./)+(${names.join('|')})(/|$)`, 'Imports point down, not up.');
};

// For each file the last entry that matches wins, so each lists all of its bans.
const restrict = (files, ...patterns) => ({
  files: [files],
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const shipped = [peers, sideDoors];
const core = [...shipped, outsideCore];

export default defineConfig(
  globalIgnores(['**/dist', '.cache', 'coverage', '**/*.generated.ts']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['packages/*/src/**/*.{ts,mts}'],
    ignores: TESTS,
    extends: [tseslint.configs.strict],
    // Every read of a typed array is `number | undefined` to the compiler.
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      // `export =` and Express's request type can only be extended through a namespace.
      '@typescript-eslint/no-namespace': ['error', { allowDeclarations: true }],
      '@typescript-eslint/no-require-imports': ['error', { allowAsImport: true }],
    },
  },
  { files: ['**/*.{js,cjs}', ...TESTS], rules: { '@typescript-eslint/no-require-imports': 'off' } },

  restrict('{examples,scripts}/**/*.{js,cjs,mjs,ts,mts}', peers),
  restrict('packages/*/src/**/*.{ts,mts}', ...shipped),
  restrict('packages/bench/src/**/*.ts', sideDoors),
  restrict('packages/{redis,sql,express,fastify,koa,nest}/src/**/*.{ts,mts}', ...shipped, adapters),
  restrict('packages/{fetch,hono}/src/**/*.ts', ...shipped, adapters, builtins),
  restrict('packages/core/src/**/*.ts', ...core, builtins),
  ...LAYERS.map((layer) => restrict(`packages/core/src/${layer}/**/*.ts`, ...core, builtins, above(layer))),
  restrict('packages/core/src/stores/gossip/**/*.ts', ...core, above('stores')),
);
