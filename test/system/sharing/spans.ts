/** For each admission, how many there were in the window that it ends. `times` are in order. */
function trailing(times: readonly number[], windowMs: number): { at: number; count: number }[] {
  let first = 0;
  return times.map((at, i) => {
    while (times[first] <= at - windowMs) first++;
    return { at, count: i - first + 1 };
  });
}

/** The most admissions in any one window that ends from `from` up to `to`. */
export function busiest(times: readonly number[], windowMs: number, from = -Infinity, to = Infinity): number {
  return trailing(times, windowMs)
    .filter(({ at }) => at >= from && at < to)
    .reduce((most, { count }) => Math.max(most, count), 0);
}
