// The game's one idea: a letter lifts out of the term and is asked.
// Put a TermCard and its AskedLetters inside one element of the class "lifting". They play once, as they mount.
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../text/index.ts";
import { classes } from "../classes.ts";
import { shrinkToFit } from "../fit.ts";
import type { TermLang } from "./languages.ts";
import { traceLetters } from "./spelling.ts";
import { TermText } from "./term_text.tsx";

interface CardProps {
  term: { text: string; headword: string; hint?: string | null };
  lifted: string[];
  lang: TermLang;
}

export function TermCard({ term, lifted, lang }: CardProps) {
  const { start, rest, passed } = traceLetters(term.headword, lifted, lang);
  return (
    <p class="term-card" style={shrinkToFit(term.text)}>
      <span>
        <TermText term={term}>
          {start.map(({ character, lifts }, index) => (
            <span key={index} class={lifts ? "lifts" : "passed"} data-lifts={lifts}>{character}</span>
          ))}
          {rest}
        </TermText>
      </span>
      {term.hint && <i class="term-hint">{term.hint}</i>}
      {passed.length > 0 && <small class="passed-note">{t.game.passed(passed)}</small>}
    </p>
  );
}

interface Props {
  letter: string;
  answer: string;
  absent?: boolean;
  answerAfterMs: number;
  /** It flies in from its place on the card. */
  lifts?: boolean;
}

export function AskedLetter({ letter, answer, absent, answerAfterMs, lifts }: Props) {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const tile = element.current;
    const source = tile?.closest(".lifting")?.querySelector<HTMLElement>(`[data-lifts*=${letter}]`);
    if (!lifts || !tile || !source) return;
    const from = centreOf(source);
    const to = centreOf(tile);
    tile.style.setProperty("--origin", `translate(${from.x - to.x}px, ${from.y - to.y}px)`);
    tile.style.setProperty("--small", `${source.offsetHeight / tile.offsetHeight}`);
  }, []);
  return (
    <div class={classes("answer", absent && "struck")} style={{ "--delay": `${answerAfterMs}ms` }}>
      <span class="tile" role="img" aria-label={letter} ref={element}>
        <b data-letter={letter} />
      </span>
      <b class={classes("stamp", absent && "absent")}>{answer}</b>
    </div>
  );
}

/** Measured from the layout, so that running animations do not affect it. */
function centreOf(element: HTMLElement) {
  const centre = { x: element.offsetWidth / 2, y: element.offsetHeight / 2 };
  for (let box: Element | null = element; box instanceof HTMLElement; box = box.offsetParent) {
    centre.x += box.offsetLeft;
    centre.y += box.offsetTop;
  }
  return centre;
}
