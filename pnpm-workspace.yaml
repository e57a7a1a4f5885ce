packages:
  - packages/*
  - test/system/nest/v*

overrides:
  # Later versions need the ES-only cookie 2, which Jest cannot load on Node 20.
  light-my-request: 6.6.0

ignoredBuiltDependencies:
  - better-sqlite3
  - esbuild
  - unrs-resolver
