// Opens a table screen: by its code, with nothing but a remote control, or for a new room.
import { useEffect, useState } from "preact/hooks";
import { tableToResume } from "../hosting/running_game.ts";
import { ROOM_CODE_LENGTH, ROOM_CODE_LETTERS } from "../net/protocol.ts";
import { roomPath, ticketFor } from "../net/tickets.ts";
import { newRoom } from "../room/new_room.ts";
import { explainError, t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { Problem } from "../ui/fields.tsx";
import { useOneAtATime } from "../ui/hooks.ts";
import { LegalLinks } from "../ui/legal_links.tsx";
import { useMedia, useTvScale, WIDE } from "../ui/device/media.ts";
import { go } from "../ui/navigation.ts";
import { Keypad, Logo, Tiles } from "../ui/letters/tiles.tsx";

const CODE_KEYS = [...ROOM_CODE_LETTERS];

export function TvPage() {
  const [code, setCode] = useState("");
  const [problem, setProblem] = useState("");
  const fail = (error: unknown) => {
    setProblem(explainError(error));
    setCode("");
  };
  const oneAtATime = useOneAtATime();
  const makeRoom = () => newRoom("living_room", true);
  const add = (letter: string) => setCode((code) => (code + letter).slice(0, ROOM_CODE_LENGTH));
  const erase = () => setCode((code) => code.slice(0, -1));
  useTvScale(useMedia(WIDE));

  useEffect(() => {
    if (location.hash === "#new") {
      // The server opens this page when it starts. After a crash, that must be the game under way.
      tableToResume().then((path) => path ?? makeRoom()).then((path) => go(path, true), fail);
    }
    document.querySelector<HTMLElement>(".keypad button")?.focus();
    const type = ({ key }: KeyboardEvent) => {
      if (key === "Backspace") erase();
      if (CODE_KEYS.includes(key.toUpperCase())) add(key.toUpperCase());
    };
    addEventListener("keydown", type);
    return () => removeEventListener("keydown", type);
  }, []);

  useEffect(() => {
    if (code.length === ROOM_CODE_LENGTH) ticketFor(code, true).then(() => go(roomPath(code, true)), fail);
  }, [code]);

  return (
    <main class="page tv-entry">
      <h1>
        <Logo />
      </h1>
      <h2>{t.start.tvAsk}</h2>
      <div aria-live="polite">
        <Tiles letters={code} length={ROOM_CODE_LENGTH} />
      </div>
      <Problem text={problem} />
      <Keypad letters={CODE_KEYS} label={t.roomCode} repeats onPick={add} />
      <div class="row">
        <Button icon="undo" repeats onClick={erase}>{t.erase}</Button>
        <Button icon="plus" onClick={() => oneAtATime(() => makeRoom().then(go, fail))}>
          {t.start.newRoom}
        </Button>
      </div>
      <LegalLinks />
    </main>
  );
}
