// The languages of terms. They are not those of the screens, which `text/index.ts` lists.
import { LANGUAGES } from "../../net/protocol.ts";
import { t } from "../../text/index.ts";

export type TermLang = keyof typeof LANGUAGES;

export function termLanguageName(lang: TermLang): string {
  return t.languages.names[lang];
}

/** The options for a choice of language. */
export function termLanguages(): [TermLang, string][] {
  return (Object.keys(LANGUAGES) as TermLang[]).map((lang) => [lang, termLanguageName(lang)]);
}

/** Without one there is no computer, no count of fitting words and no built-in deck. */
export function hasDictionary(lang: TermLang): boolean {
  return LANGUAGES[lang].dictionary;
}

/** The letters that a code word may hold and a team can ask. */
export function alphabet(lang: TermLang): string[] {
  return [...LANGUAGES[lang].alphabet];
}
