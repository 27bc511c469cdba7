/** @typedef {[what: string, beside: string, result: string, target: string]} Row */

/** @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/**
 * Runs the contenders in turn, again and again, so that they share the machine's moods. Returns each one's median.
 * @param {number} rounds
 * @param {(() => number | Promise<number>)[]} contenders
 */
export async function race(rounds, contenders) {
  /** @type {number[][]} */
  const times = contenders.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, run] of contenders.entries()) times[index].push(await run());
  }
  return times.map(median);
}

/** @param {number} millis */
export const duration = (millis) =>
  millis < 0.1 ? `${(millis * 1000).toFixed(1)} µs` : `${Number(millis.toPrecision(3))} ms`;

/** @type {(ours: number, baseline: number) => string} */
export const ratio = (ours, baseline) =>
  `${(ours / baseline).toFixed(2)}× (${duration(ours)} to ${duration(baseline)})`;

/** @param {number} bytes */
export const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;
