/**
 * Reads a list such as `X-Forwarded-For`, to which each proxy appends what it saw. Anything before the
 * entries of the trusted ones is the client's own word.
 */
export function hopOf(list: string | undefined, trusted: number): string | undefined {
  if (!list || trusted === 0) return undefined;
  return list.includes(',') ? list.split(',').slice(-trusted)[0]!.trim() : list;
}
