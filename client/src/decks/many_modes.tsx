// Ticking rows of a list, and giving them all one mode.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../art/icons.tsx";
import type { Entry } from "../net/protocol.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { type Way, wayOf } from "./corrections.ts";
import type { Row } from "./preview.ts";
import { wayName, WAYS } from "./way_choice.tsx";

interface Props {
  entries: Entry[];
  rows: (Row | undefined)[];
  /** The places of the entries on this page. Ticks on other pages count too. */
  onPage: number[];
  pageChoice: ComponentChildren;
  onSet(places: Set<number>, way: Way): void;
  onDone(): void;
}

export function ManyModes({ entries, rows, onPage, pageChoice, onSet, onDone }: Props) {
  const [ticked, setTicked] = useState(new Set<number>());
  const [changed, setChanged] = useState("");
  const say = t.lists.many;
  const all = [...entries.keys()];
  const nouns = all.filter((place) => {
    const row = rows[place];
    return row?.type === "played" && row.has_article;
  });
  const toggle = (place: number) => {
    const next = new Set(ticked);
    if (!next.delete(place)) next.add(place);
    setTicked(next);
  };
  const set = (way: Way) => {
    onSet(ticked, way);
    setChanged(say.changed(ticked.size, wayName(way)));
    setTicked(new Set());
  };
  return (
    <>
      <div class="options">
        <Button onClick={() => setTicked(new Set(all))}>{say.all}</Button>
        {nouns.length > 0 && <Button onClick={() => setTicked(new Set(nouns))}>{say.withArticle}</Button>}
        <Button onClick={() => setTicked(new Set())}>{say.none}</Button>
      </div>
      <ul class="ticks">
        {onPage.map((place) => (
          <li key={place}>
            <label>
              <input
                type="checkbox"
                data-repeats
                checked={ticked.has(place)}
                onChange={() => toggle(place)}
              />
              <span class="box">{ticked.has(place) && <Icon name="check" />}</span>
              <b>{entries[place].text}</b>
              <small>{wayName(wayOf(entries[place]))}</small>
            </label>
          </li>
        ))}
      </ul>
      {pageChoice}
      <div class="stack sticky">
        <p class="note" role="status">{ticked.size ? say.ticked(ticked.size) : changed || say.tickSome}</p>
        <div class="many-ways">
          {WAYS.map((way) => (
            <Button key={way} disabled={!ticked.size} onClick={() => set(way)}>{wayName(way)}</Button>
          ))}
          <Button kind="yes" onClick={onDone}>{say.done}</Button>
        </div>
      </div>
    </>
  );
}
