// Starts the app that a request describes, in place of the last one, and answers with its port or its error.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { ExpressAdapter } from '@nestjs/platform-express';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { IoAdapter } from '@nestjs/platform-socket.io';
import { WsAdapter } from '@nestjs/platform-ws';
import { APPS } from './apps';

let app;

async function start({ name, platform, sockets, ...settings }) {
  await app?.close();
  app = undefined;
  const { prepare, ...metadata } = APPS[name](settings);
  @Module(metadata)
  class Root {}
  const adapter =
    platform === 'Express' ? new ExpressAdapter() : new FastifyAdapter({ trustProxy: '127.0.0.1' });
  const options = { logger: ['error'], abortOnError: false, forceCloseConnections: true };
  app = await NestFactory.create(Root, adapter, options);
  if (sockets) app.useWebSocketAdapter(sockets === 'ws' ? new WsAdapter(app) : new IoAdapter(app));
  prepare?.(app);
  await app.listen(0, '127.0.0.1');
  return { port: app.getHttpServer().address().port };
}

const server = createServer(async (req, res) => {
  const started = await start(await json(req)).catch((error) => ({ error: String(error) }));
  res.end(JSON.stringify(started));
});
server.listen(0, '127.0.0.1', () => console.log(JSON.stringify(server.address())));
