export type Cancel = () => void;

/** Time in milliseconds. Tests bring their own. */
export interface Clock {
  /** It does not jump when the phone's clock is set. */
  now(): number;
  after(delay: number, work: () => void): Cancel;
}

export const browserClock: Clock = {
  now: () => performance.now(),
  after(delay, work) {
    const timer = setTimeout(work, delay);
    return () => clearTimeout(timer);
  },
};
