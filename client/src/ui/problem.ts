import { useState } from "preact/hooks";

/** A problem with what was entered. It shows only for as long as `input` is what it was about. */
export function useProblem(input: unknown): [string, (text: string) => void] {
  const [problem, setProblem] = useState({ text: "", about: input });
  return [problem.about === input ? problem.text : "", (text) => setProblem({ text, about: input })];
}
