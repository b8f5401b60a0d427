// Letter tiles. A row shrinks to fit, and is read out as one word.
import { WORD_LENGTH } from "../../net/protocol.ts";
import { classes } from "../classes.ts";

const BLANK = /[. ]/;

interface Props {
  letters: string;
  /** The row is filled up to this length with empty places. */
  length?: number;
  look?: "back" | "turning" | "landing" | "right" | "wrong" | "logo";
  label?: string;
}

export function Tiles({ letters, length = WORD_LENGTH, look, label }: Props) {
  const places = [...letters.padEnd(length)];
  return (
    <span
      class={classes("tiles", look)}
      style={{ "--count": places.length }}
      role="img"
      aria-label={label ?? letters}
      aria-hidden={!(label ?? letters)}
    >
      {places.map((letter, index) => (
        <span
          key={index + letter}
          class={classes("tile", BLANK.test(letter) && "blank")}
          style={{ "--index": index }}
        >
          <b data-letter={letter.replace(BLANK, "")} />
        </span>
      ))}
    </span>
  );
}

/** Until it is chosen, its places are empty. */
export function FaceDownWord({ chosen = true }: { chosen?: boolean }) {
  return <Tiles letters={chosen ? "?".repeat(WORD_LENGTH) : ""} look="back" label="" />;
}

export function Logo() {
  return <Tiles letters="CODEWORT" look="logo" label="Codewort" />;
}

interface KeypadProps {
  letters: string[];
  label: string;
  /** A letter may be tapped twice in a row. */
  repeats?: boolean;
  onPick(letter: string): unknown;
}

export function Keypad({ letters, label, repeats, onPick }: KeypadProps) {
  return (
    <div class="keypad" role="group" aria-label={label} data-repeats={repeats}>
      {letters.map((letter) => (
        <button type="button" key={letter} onClick={() => onPick(letter)}>{letter}</button>
      ))}
    </div>
  );
}
