// A term as its host wrote it. Everything but the headword is shown less prominently.
import type { ComponentChildren } from "preact";

interface Props {
  term: { text: string; headword: string };
  /** The headword, marked up. */
  children?: ComponentChildren;
}

export function TermText({ term: { text, headword }, children = headword }: Props) {
  if (headword === text) return <>{children}</>;
  const written = text.includes(headword) ? text : `${text} = ${headword}`;
  // In "the he", the headword does not start inside the first word.
  const asWord = ` ${written}`.indexOf(` ${headword}`);
  const start = asWord < 0 ? written.indexOf(headword) : asWord;
  return (
    <>
      <span class="term-note">{written.slice(0, start)}</span>
      {children}
      <span class="term-note">{written.slice(start + headword.length)}</span>
    </>
  );
}
