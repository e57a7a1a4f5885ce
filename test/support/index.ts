export * from './child';
export * from './free-port';
export * from './postgres';
export * from './programs';
export * from './proxy';
export * from './redis';
export * from './until';
export * from './workerd';
