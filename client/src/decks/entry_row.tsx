// One term of a list, as it was written and as it will be played.
import { type Entry, MAX_HINT_LENGTH, MAX_TERM_LENGTH } from "../net/protocol.ts";
import { t } from "../text/index.ts";
import { IconButton } from "../ui/buttons.tsx";
import { TextField } from "../ui/fields.tsx";
import { performed, retyped, starred, wayOf } from "./corrections.ts";
import type { Row } from "./preview.ts";
import { WayChoice } from "./way_choice.tsx";

interface Props {
  number: number;
  entry: Entry;
  row: Row | undefined;
  /** The headword is shown even if it is the whole term. */
  withHeadword: boolean;
  withHint: boolean;
  onChange(changes: Partial<Entry>): void;
  onDrop(): void;
}

export function EntryRow({ number, entry, row, withHeadword, withHint, onChange, onDrop }: Props) {
  const played = row?.type === "played" ? row : undefined;
  const fault = row?.type === "unplayed" && entry.text ? row.fault : undefined;
  const open = entry.open || !!played?.open;
  const showsHeadword = withHeadword || entry.headword !== null || (played && !played.whole);
  return (
    <li>
      <TextField
        inline
        label={t.lists.term(number)}
        value={entry.text}
        maxLength={Math.max(MAX_TERM_LENGTH, entry.text.length)}
        aria-invalid={fault === "too_long"}
        onChange={(text) => onChange(retyped(entry, text))}
      />
      {showsHeadword && (
        <div class="entry-detail">
          <TextField
            label={t.lists.headword}
            aria-label={t.lists.headwordOf(entry.text)}
            placeholder={played?.headword}
            value={entry.headword ?? played?.headword ?? ""}
            maxLength={MAX_TERM_LENGTH}
            onChange={(headword) => onChange({ headword })}
          />
        </div>
      )}
      {withHint && (
        <div class="entry-detail">
          <TextField
            label={t.lists.hint}
            aria-label={t.lists.hintOf(entry.text)}
            value={entry.hint ?? ""}
            maxLength={MAX_HINT_LENGTH}
            onChange={(hint) => onChange({ hint })}
          />
        </div>
      )}
      <div class="entry-controls">
        <WayChoice
          label={t.lists.modeOf(entry.text)}
          way={wayOf(entry)}
          dealt={played?.mode}
          onChange={(way) => onChange(performed(way))}
        />
        <IconButton
          icon="star"
          label={t.game.openRound}
          pressed={open}
          onClick={() => onChange(starred(entry, !open))}
        />
        <IconButton icon="bin" label={t.lists.drop(entry.text)} onClick={onDrop} />
      </div>
      {fault && <p class={fault === "too_long" ? "problem" : "note"}>{t.lists.faults[fault]}</p>}
    </li>
  );
}
