import { InFlight } from './in-flight';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('a request that is never answered ends 60 s after its hang-up, and once', () => {
  const onEnd = jest.fn();
  const request = new InFlight(onEnd);
  jest.advanceTimersByTime(600_000);
  request.hungUp();
  jest.advanceTimersByTime(59_999);
  request.hungUp();
  expect(onEnd).not.toHaveBeenCalled();
  jest.advanceTimersByTime(1);
  request.ended(200);
  expect(onEnd.mock.calls).toEqual([['unanswered']]);
});

test('an answer after a hang-up leaves no timer', () => {
  const onEnd = jest.fn();
  const request = new InFlight(onEnd);
  request.hungUp();
  request.ended(500);
  request.hungUp();
  expect([onEnd.mock.calls, jest.getTimerCount()]).toEqual([[[500]], 0]);
});
