import { type Lang, lang, LANGUAGES, setLanguage, t } from "../text/index.ts";
import { Choice } from "./fields.tsx";
import { toast } from "./toast.tsx";

const LANGUAGE_OPTIONS = Object.entries(LANGUAGES) as [Lang, string][];

async function choose(language: Lang) {
  if (!await setLanguage(language)) toast(t.unreachable);
}

export function LanguageChoice() {
  return (
    <Choice
      label={t.menu.language}
      value={lang}
      options={LANGUAGE_OPTIONS.map(([code, name]) => [code, <span key={code} lang={code}>{name}</span>])}
      onChange={choose}
    />
  );
}
