import { createServer } from 'node:http';
import express from 'express';
import { listen } from '../../test/contract/http/sockets';
import { until } from '../../test/support';
import { slowDown } from './slow-down';

afterEach(() => jest.useRealTimers());

test('the delay starts after five requests, grows to its cap, and ends with a hang-up', async () => {
  let reached = 0;
  const app = await listen(createServer(express().use(slowDown, (_req, res) => res.json(++reached))));
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'setInterval', 'clearInterval'] });
  expect(await app.statuses(5)).toEqual(Array(5).fill(200));
  // The memory store has a timer of its own.
  const idle = jest.getTimerCount();
  const pending = (count: number) => until(() => jest.getTimerCount() === idle + count, { intervalMs: 1 });

  for (let used = 6; used <= 57; used++) {
    const reply = app.get();
    await pending(1);
    jest.advanceTimersByTime(Math.min((used - 5) * 100, 5000) - 1);
    expect(reached).toBe(used - 1);
    jest.advanceTimersByTime(1);
    expect((await reply).text).toBe(String(used));
  }

  const abandoned = app.get();
  await pending(1);
  abandoned.hangUp();
  await pending(0);
  expect(reached).toBe(57);
});
