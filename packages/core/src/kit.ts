/** The building blocks of adapters and stores. Nothing here needs a Node built-in. */
export * from './internal';
