// How long to wait before trying again.

interface Range {
  first: number;
  longest: number;
}

/** A server that is out of reach may be back any moment, and players are waiting for it. */
const UNREACHABLE_MS: Range = { first: 250, longest: 3000 };
/** A server that says "too fast" counts each further try against everybody at this address. */
const TOO_FAST_MS: Range = { first: 2000, longest: 120_000 };

/** Doubles with each failure in a row. A random share keeps devices from all returning at once. */
export function retryDelay(earlierFailures: number, tooFast: boolean, random = Math.random): number {
  const { first, longest } = tooFast ? TOO_FAST_MS : UNREACHABLE_MS;
  const delay = Math.min(first * 2 ** earlierFailures, longest);
  return delay / 2 + random() * delay / 2;
}
