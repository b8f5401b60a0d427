// The game's one idea, acted out in under half a minute: where the letters come from.
import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { Mascot, type Mood } from "../art/mascots.tsx";
import { Lighthouse } from "../art/props.tsx";
import { ClientContext } from "../room/client.ts";
import { describePlayers } from "../room/teams.ts";
import { lang, t } from "../text/index.ts";
import { IconButton } from "../ui/buttons.tsx";
import { classes } from "../ui/classes.ts";
import { Heap } from "../ui/letters/heap.tsx";
import { AskedLetter, TermCard } from "../ui/letters/lifting.tsx";
import { REDUCED_MOTION, useMedia } from "../ui/device/media.ts";
import { FaceDownWord } from "../ui/letters/tiles.tsx";
import { MS_A_SECOND, useTimeout } from "../ui/timers.ts";

const US = 0;
const THEM = 1;
const ANSWER_AFTER_MS = 2600;

interface Scene {
  seconds: number;
  caption: string;
  picture: ComponentChildren;
  ours?: Mood;
  theirs?: Mood;
  /** The scene is one of those shown when the example is not animated. */
  essential?: boolean;
}

function scenes(): Scene[] {
  const { captions, terms, codeWord, found } = t.example;
  return [
    {
      seconds: 3.5,
      caption: captions.secret,
      picture: <FaceDownWord />,
      theirs: "cheer",
    },
    {
      seconds: 4.5,
      caption: captions.perform,
      picture: (
        <>
          <Lighthouse />
          <b class="stamp">{terms[0]}!</b>
        </>
      ),
    },
    { seconds: 6, caption: captions.ask, picture: <Question number={0} />, ours: "cheer", essential: true },
    { seconds: 5.5, caption: captions.askNext, picture: <Question number={1} />, theirs: "fret" },
    {
      seconds: 3.5,
      caption: captions.collect,
      picture: <Heap letters={found} />,
      theirs: "fret",
      essential: true,
    },
    {
      seconds: 5,
      caption: captions.win,
      picture: <Heap letters={found} spelling={codeWord} />,
      ours: "cheer",
      theirs: "sulk",
      essential: true,
    },
  ];
}

/** Under reduced motion, or once it is stopped, three of its scenes stand side by side. */
export function Example() {
  const [stopped, setStopped] = useState(false);
  const reducedMotion = useMedia(REDUCED_MOTION);
  return (
    <section class={`example team-${THEM}`} aria-label={t.example.title}>
      {stopped || reducedMotion ? <Stills /> : <Film />}
      {!reducedMotion && (
        <IconButton
          icon={stopped ? "play" : "pause"}
          label={stopped ? t.example.play : t.example.stop}
          onClick={() => setStopped(!stopped)}
        />
      )}
    </section>
  );
}

function Film() {
  const all = scenes();
  const [index, setIndex] = useState(0);
  const scene = all[index];
  useTimeout(() => setIndex((index + 1) % all.length), scene.seconds * MS_A_SECOND, [index]);
  return (
    <div class="film" role="img" aria-label={all.map(({ caption }) => caption).join(" ")}>
      <p class="caption" key={index}>{scene.caption}</p>
      <Mascot team={US} mood={scene.ours} />
      <div class="picture lifting">{scene.picture}</div>
      <Mascot team={THEM} mood={scene.theirs} />
      <div class="dots">{all.map((_, at) => <i key={at} class={classes(at === index && "now")} />)}</div>
    </div>
  );
}

function Stills() {
  return (
    <ol class="stills">
      {scenes().filter(({ essential }) => essential).map(({ caption, picture }) => (
        <li key={caption}>
          <p class="caption">{caption}</p>
          <div class="picture lifting">{picture}</div>
        </li>
      ))}
    </ol>
  );
}

/** The first term gives its first letter. The second begins with the same, and so gives its second. */
function Question({ number }: { number: 0 | 1 }) {
  const { terms, codeWord } = t.example;
  const text = terms[number].toUpperCase();
  const letter = text[number];
  const count = [...codeWord].filter((each) => each === letter).length;
  // The rules are also shown outside a room.
  const them = useContext(ClientContext)?.team(THEM) ?? describePlayers(THEM);
  return (
    <div class="asking" key={number}>
      <TermCard term={{ text, headword: text }} lifted={[letter]} lang={lang} />
      <p class="question">{them.voice.askAbout([letter])}</p>
      <AskedLetter letter={letter} answer={t.game.found(count)} answerAfterMs={ANSWER_AFTER_MS} lifts />
    </div>
  );
}
