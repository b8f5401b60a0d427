// The team's workbench: found letters are tapped or dragged into eight slots, and guesses pencilled in.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type MoveTile, type OwnTeam, WORD_LENGTH } from "../../net/protocol.ts";
import { useClient, useGame } from "../../room/client.ts";
import { t } from "../../text/index.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { alphabet } from "../../ui/letters/languages.ts";
import { Keypad } from "../../ui/letters/tiles.tsx";
import { keepPlaces, type Place } from "./loose_tiles.ts";

const EMPTY_RACK = ".".repeat(WORD_LENGTH);
const DRAG_FROM_PIXELS = 8;

export function Rack({ own }: { own: OwnTeam }) {
  const game = useGame();
  const client = useClient();
  const { slots, loose, team } = own;
  const editor = client.seatMay("move_tile", team)?.seat;
  const attempt = client.seatMay("attempt", team);
  const [selected, setSelected] = useState<number>();
  const press = useRef({ x: 0, y: 0, dragged: false });
  const row = useRef<Place[]>([]);
  // The row stands still under a finger, or a teammate's shuffle would change the letter that is held.
  const isHeld = useRef<() => boolean>(() => false);
  if (!isHeld.current()) row.current = keepPlaces(row.current, loose);

  // A tile that has moved leaves a disabled place behind, so the keyboard's focus is moved to the next tile.
  const rack = useRef<HTMLElement>(null);
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (!rack.current?.contains(focused) || focused?.matches(":enabled")) return;
    const next = rack.current.querySelector<HTMLElement>(".loose .tile:enabled") ??
      rack.current.querySelector<HTMLElement>(".tile:enabled");
    next?.focus({ preventScroll: true });
  });

  const move = (letter: string, source: MoveTile["source"], target: MoveTile["target"]) => {
    setSelected(undefined);
    client.act({ type: "move_tile", letter, source, target }, editor);
  };
  const clear = () => {
    setSelected(undefined);
    client.act({ type: "set_rack", slots: EMPTY_RACK }, editor);
  };

  // The browser also sends a click at the end of a drag, which must be ignored. A click with no pointer is a
  // key press.
  const endsDrag = (click: MouseEvent) => click.detail > 0 && press.current.dragged;

  const movable = (letter: string, source: number | "loose") => ({
    onPointerDown(event: PointerEvent) {
      const tile = event.currentTarget as HTMLElement;
      tile.setPointerCapture(event.pointerId);
      isHeld.current = () => tile.hasPointerCapture(event.pointerId);
      press.current = { x: event.clientX, y: event.clientY, dragged: false };
    },
    onPointerMove(event: PointerEvent) {
      const tile = event.currentTarget as HTMLElement;
      const dx = event.clientX - press.current.x;
      const dy = event.clientY - press.current.y;
      if (!tile.hasPointerCapture(event.pointerId)) return;
      press.current.dragged ||= Math.hypot(dx, dy) > DRAG_FROM_PIXELS;
      if (press.current.dragged) tile.style.cssText = `transform: translate(${dx}px, ${dy}px); z-index: 1`;
    },
    onPointerUp(event: PointerEvent) {
      (event.currentTarget as HTMLElement).style.cssText = "";
      if (!press.current.dragged) return;
      const slot = document.elementFromPoint(event.clientX, event.clientY)?.closest<HTMLElement>(
        "[data-slot]",
      );
      move(letter, source, slot ? Number(slot.dataset.slot) : "loose");
    },
    onPointerCancel(event: PointerEvent) {
      (event.currentTarget as HTMLElement).style.cssText = "";
    },
    onClick(event: MouseEvent) {
      if (endsDrag(event)) return;
      move(letter, source, source === "loose" ? selected ?? "free" : "loose");
    },
  });

  const selectable = (slot: number) => ({
    onPointerDown() {
      press.current.dragged = false;
    },
    onClick(event: MouseEvent) {
      if (!endsDrag(event)) setSelected(selected === slot ? undefined : slot);
    },
  });

  const word = slots.map(({ letter }) => letter).join("");
  const { sheet, found } = game.teams[team];
  const full = word.length === WORD_LENGTH;
  const advice = () => {
    if (!editor) return t.rack.locked;
    if (full && !attempt) return t.rack.later;
    return found ? t.rack.note : t.rack.noTiles;
  };
  const absent = sheet.answers.filter(({ count }) => count === 0).map(({ letter }) => letter).sort();
  const unasked = alphabet(client.room.settings.lang).filter((letter) =>
    !sheet.answers.some((answer) => answer.letter === letter)
  );
  return (
    <section class="panel stack rack" ref={rack}>
      <h2>
        {t.rack.title} <small>{advice()}</small>
      </h2>
      <div class="slots">
        {slots.map(({ letter, kind }, index) => (
          <button
            type="button"
            key={index}
            data-slot={index}
            class={`tile ${kind === "empty" ? "blank" : `is-${kind}`}`}
            disabled={!editor || kind === "fixed"}
            aria-label={t.rack.slot(index + 1, letter, kind)}
            aria-pressed={kind === "empty" ? selected === index : undefined}
            {...letter ? movable(letter, index) : selectable(index)}
          >
            <b data-letter={letter} />
          </button>
        ))}
      </div>
      <div class="loose">
        {row.current.map(({ letter, filled }, index) => (
          <button
            type="button"
            key={index}
            class={classes("tile", !filled && "taken")}
            disabled={!editor || !filled}
            aria-label={t.rack.tile(letter)}
            {...movable(letter, "loose")}
          >
            <b data-letter={letter} />
          </button>
        ))}
        <IconButton
          icon="shuffle"
          label={t.rack.shuffle}
          disabled={!editor || loose.length < 2}
          repeats
          onClick={() => client.act({ type: "shuffle_rack" }, editor)}
        />
        <IconButton
          icon="eraser"
          label={t.rack.clear}
          disabled={!editor || !slots.some(({ kind }) => kind === "tile" || kind === "pencil")}
          onClick={clear}
        />
      </div>
      {editor && selected !== undefined && (
        <div class="pencil">
          <p class="note">{t.rack.pencil}</p>
          <Keypad
            letters={unasked}
            label={t.rack.pencil}
            onPick={(letter) => move(letter, "pencil", selected)}
          />
        </div>
      )}
      {absent.length > 0 && <p class="note">{t.rack.absent(absent)}</p>}
      {full && attempt && (
        <Button
          kind="yes"
          icon="key"
          onClick={() => client.act({ type: "attempt", text: word }, attempt.seat)}
        >
          {t.rack.attempt(word)}
        </Button>
      )}
    </section>
  );
}
