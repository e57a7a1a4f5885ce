import { WatchedInvocation } from './invocation';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function admitted() {
  const invocation = new WatchedInvocation({} as never);
  const ended = jest.fn();
  invocation.watch({ hungUp: jest.fn(), ended });
  invocation.awaitHandler();
  return { invocation, ended };
}

test('a call that a guard keeps from its handler ends, unanswered, after ten seconds', () => {
  const { ended } = admitted();
  jest.advanceTimersByTime(9999);
  expect(ended).not.toHaveBeenCalled();
  jest.advanceTimersByTime(1);
  expect(ended.mock.calls).toEqual([['unanswered']]);
});

test('a call that reaches its handler lasts as long as that does', () => {
  const { invocation, ended } = admitted();
  invocation.reachedHandler();
  jest.advanceTimersByTime(3_600_000);
  invocation.ended(200);
  expect(ended.mock.calls).toEqual([[200]]);
});
