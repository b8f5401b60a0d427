// A list as it will be played, open to correction before it is saved.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MODES } from "../art/props.tsx";
import { type Entry, MAX_TITLE_LENGTH, MIN_TERMS, type PlayedRow, type WordList } from "../net/protocol.ts";
import { explainError, t } from "../text/index.ts";
import { Button, SureButton } from "../ui/buttons.tsx";
import { Problem, Switch, TextField, useProblem } from "../ui/fields.tsx";
import type { TermLang } from "../ui/letters/languages.ts";
import { asShown, performed, type Way } from "./corrections.ts";
import { EntryRow } from "./entry_row.tsx";
import { ListLanguage } from "./list_language.tsx";
import { ManyModes } from "./many_modes.tsx";
import { usePreview } from "./preview.ts";

const ROWS_A_PAGE = 40;
const NEW_ENTRY: Entry = {
  text: "",
  mode: null,
  open: false,
  headword: null,
  dealt: null,
  hint: null,
  free: true,
};

export interface WayToSave {
  label: string;
  /** Why the list cannot be used in this way now. */
  obstacle?: string;
  save(list: WordList): Promise<unknown>;
}

interface Props {
  original: WordList;
  corrections: Partial<WordList> | undefined;
  onCorrect(corrections: Partial<WordList>): void;
  /** The language of the room for which the list is meant, if there is one. */
  roomLang?: TermLang;
  ways: WayToSave[];
  leave: { label: string; onClick(): void };
  children?: ComponentChildren;
}

export function Review({ original, corrections, onCorrect, roomLang, ways, leave, children }: Props) {
  const { title, lang, entries } = { ...original, ...corrections };
  // The entries are always kept, since the saved list may have others by the time that the host returns.
  const correct = (changes: Partial<WordList>) => onCorrect({ ...corrections, entries, ...changes });
  const [page, setPage] = useState(0);
  const [allFields, setAllFields] = useState(false);
  const [settingMany, setSettingMany] = useState(false);
  const [problem, setProblem] = useProblem(corrections);
  const [busy, setBusy] = useState(false);
  const preview = usePreview(entries, lang);
  const rows = preview?.rows ?? [];
  const pages = Math.ceil(entries.length / ROWS_A_PAGE);
  const start = Math.max(0, Math.min(page, pages - 1)) * ROWS_A_PAGE;
  const tooLong = rows.findIndex((row) => row?.type === "unplayed" && row.fault === "too_long");
  // An emptied hint is still a text, so the last field does not vanish while the host types in it.
  const hasHints = entries.some(({ hint }) => typeof hint === "string");
  const Leave = corrections ? SureButton : Button;

  const list = useRef<HTMLUListElement>(null);
  const [focused, setFocused] = useState<{ index: number }>();
  useLayoutEffect(() => {
    const row = focused && list.current?.children[focused.index % ROWS_A_PAGE];
    row?.querySelector("input")?.focus();
    // Focusing the row is not enough: it may stay hidden behind the buttons that stick to the bottom.
    row?.scrollIntoView({ block: "center" });
  }, [focused]);
  const turnTo = (index: number) => {
    setPage(Math.floor(index / ROWS_A_PAGE));
    setFocused({ index });
  };

  const shown = () => asShown(entries, rows);
  const change = (index: number, changes: Partial<Entry>) =>
    correct({ entries: shown().map((entry, at) => at === index ? { ...entry, ...changes } : entry) });
  const setWay = (places: Set<number>, way: Way) =>
    correct({
      entries: shown().map((entry, at) => places.has(at) ? { ...entry, ...performed(way) } : entry),
    });
  const drop = (index: number) => correct({ entries: shown().filter((_, at) => at !== index) });
  const add = () => {
    correct({
      entries: [...shown(), NEW_ENTRY],
    });
    turnTo(entries.length);
  };
  const save = async (way: WayToSave) => {
    if (way.obstacle) return setProblem(way.obstacle);
    setBusy(true);
    try {
      await way.save({ title: title.trim(), lang, entries });
    } catch (error) {
      setProblem(explainError(error));
      if (tooLong >= 0) turnTo(tooLong);
    }
    setBusy(false);
  };

  const onPage = [...entries.keys()].slice(start, start + ROWS_A_PAGE);
  const pageChoice = pages > 1 && <PageChoice page={start / ROWS_A_PAGE} pages={pages} onChange={setPage} />;
  if (settingMany) {
    return (
      <>
        <Summary played={preview?.played} />
        <ManyModes
          entries={entries}
          rows={rows}
          onPage={onPage}
          pageChoice={pageChoice}
          onSet={setWay}
          onDone={() => setSettingMany(false)}
        />
      </>
    );
  }
  return (
    <>
      <Summary played={preview?.played} />
      <ListLanguage
        lang={lang}
        roomLang={roomLang}
        played={preview?.played ?? []}
        onChange={(lang) => correct({ lang })}
      />
      {tooLong >= 0 && (
        <Button icon="flag" onClick={() => turnTo(tooLong)}>{t.lists.toTooLong(tooLong + 1)}</Button>
      )}
      {children}
      <TextField
        label={t.lists.title}
        value={title}
        placeholder={preview?.title}
        maxLength={MAX_TITLE_LENGTH}
        onChange={(title) => correct({ title })}
      />
      <Switch
        label={t.lists.allFields}
        note={t.lists.headwordNote}
        on={allFields}
        onChange={setAllFields}
      />
      <Button icon="sliders" onClick={() => setSettingMany(true)}>{t.lists.many.open}</Button>
      <ul class="entries" ref={list}>
        {onPage.map((index) => (
          <EntryRow
            key={index}
            number={index + 1}
            entry={entries[index]}
            row={rows[index]}
            withHeadword={allFields}
            withHint={allFields || hasHints}
            onChange={(changes) => change(index, changes)}
            onDrop={() => drop(index)}
          />
        ))}
      </ul>
      <div class="row">
        {pageChoice}
        <Button kind="quiet" icon="plus" onClick={add}>{t.lists.addTerm}</Button>
        <Leave kind="quiet" icon="undo" onClick={leave.onClick}>{leave.label}</Leave>
      </div>
      <div class="stack sticky">
        <Problem text={problem} />
        <div class="options">
          {ways.map((way) => (
            <Button key={way.label} kind="yes" disabled={busy} onClick={() => save(way)}>{way.label}</Button>
          ))}
        </div>
      </div>
    </>
  );
}

function Summary({ played }: { played: PlayedRow[] | undefined }) {
  const count = (test: (row: PlayedRow) => boolean) => played?.filter(test).length;
  const counts = [
    [count((row) => row.free), t.modeChoice.free],
    ...MODES.map((mode) => [count((row) => !row.free && row.mode === mode), t.modes[mode].name]),
    [count((row) => row.open), t.lists.starred],
  ];
  return (
    <>
      <p class="lead" role="status">{played ? t.lists.understood(played.length) : t.lists.dealing}</p>
      <p class="note">{counts.filter(([n]) => n).map(([n, what]) => `${n} × ${what}`).join(" · ") || "…"}</p>
      {played?.some((row) => row.free) && <p class="note">{t.lists.freeNote}</p>}
      {played && played.length < MIN_TERMS && (
        <p class="warning">{t.lists.errors.too_few_terms(`${played.length}`)}</p>
      )}
    </>
  );
}

function PageChoice(
  { page, pages, onChange }: { page: number; pages: number; onChange(page: number): void },
) {
  return (
    <select
      aria-label={t.lists.page}
      value={page}
      onChange={(event) => onChange(+event.currentTarget.value)}
    >
      {Array.from(
        { length: pages },
        (_, n) => <option key={n} value={n}>{t.lists.page} {n + 1} / {pages}</option>,
      )}
    </select>
  );
}
