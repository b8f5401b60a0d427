// One term of a list, as it was written and as it will be played.
import { MODES } from "../art/props.tsx";
import { type Entry, MAX_TERM_LENGTH, type Mode } from "../net/protocol.ts";
import { t } from "../text/index.ts";
import { IconButton } from "../ui/buttons.tsx";
import { TextField } from "../ui/fields.tsx";
import { retyped, starred } from "./corrections.ts";
import type { Row } from "./preview.ts";

interface Props {
  number: number;
  entry: Entry;
  row: Row | undefined;
  /** The headword is shown even if it is the whole term. */
  withHeadword: boolean;
  onChange(changes: Partial<Entry>): void;
  onDrop(): void;
}

export function EntryRow({ number, entry, row, withHeadword, onChange, onDrop }: Props) {
  const played = row?.type === "played" ? row : undefined;
  const fault = row?.type === "unplayed" && entry.text ? row.fault : undefined;
  const open = entry.open || !!played?.open;
  const dealtMode = !entry.mode && played && t.modes[played.mode].name;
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
        <div class="headword">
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
      <div class="entry-controls">
        <select
          aria-label={t.lists.modeOf(entry.text)}
          value={entry.mode ?? ""}
          onChange={(event) => onChange({ mode: event.currentTarget.value as Mode || null })}
        >
          <option value="">{dealtMode ? t.lists.dealtMode(dealtMode) : t.lists.anyMode}</option>
          {MODES.map((mode) => <option key={mode} value={mode}>{t.modes[mode].name}</option>)}
        </select>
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
