// A list's language, and what follows from it.
import type { PlayedRow } from "../net/protocol.ts";
import { t } from "../text/index.ts";
import { type TermLang, termLanguageName, termLanguages } from "../ui/letters/languages.ts";

interface Props {
  lang: TermLang;
  /** The language of the room for which the list is meant, if there is one. */
  roomLang?: TermLang;
  played: PlayedRow[];
  onChange(lang: TermLang): void;
}

export function ListLanguage({ lang, roomLang, played, onChange }: Props) {
  const letterless = played.filter((row) => row.other_script).length;
  return (
    <>
      {letterless > 0 && (
        <p class="warning">
          {letterless === played.length ? t.lists.otherScript : t.lists.someOtherScript(letterless)}
        </p>
      )}
      <label class="field">
        <span>{t.lists.language}</span>
        <select value={lang} onChange={(event) => onChange(event.currentTarget.value as TermLang)}>
          {termLanguages().map(([code, name]) => <option key={code} value={code}>{name}</option>)}
        </select>
      </label>
      {lang === "other" && <p class="note">{t.lists.otherLanguage}</p>}
      {roomLang && roomLang !== lang && <p class="note">{t.lists.roomWillSwitch(termLanguageName(lang))}</p>}
    </>
  );
}
