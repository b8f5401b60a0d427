const ROOMY_LENGTH = 26;

/** A style whose `--fit` shrinks large type, so that a long text takes the area of a short one. */
export function fitting(text = "") {
  return { "--fit": Math.max(0.68, Math.min(1, Math.sqrt(ROOMY_LENGTH / text.length))) };
}
