import { useState } from "preact/hooks";

/** A problem with what was entered. It shows only for as long as `input` is what it was about. */
export function useProblem<T = string>(input: unknown): [T | null, (problem: T | null) => void] {
  const [latest, setLatest] = useState<{ problem: T | null; about: unknown }>();
  const current = latest && latest.about === input ? latest.problem : null;
  return [current, (problem) => setLatest({ problem, about: input })];
}
