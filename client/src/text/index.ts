// The interface's language: the browser's at first, then whatever this device has chosen.
import { Refused } from "../net/api.ts";
import { importPart, ownVersion } from "../net/files.ts";
import { recall, remember } from "../net/memory.ts";
import type { Refusal } from "../net/protocol.ts";
import type { de } from "./de/index.ts";

type Texts = typeof de;

/**
 * Each language has a folder beside this file and a bundle of its own. A device loads only the one that it
 * shows.
 */
export const LANGUAGES = { de: "Deutsch", en: "English" };
export type Lang = keyof typeof LANGUAGES;

export const LANGUAGE_CHANGED = "codewort:language";

const preferred = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag in LANGUAGES);
export let lang = recall("lang") ?? preferred as Lang | undefined ?? "en";
/** Set before the first screen is shown, so read it when rendering and not when importing. */
export let t: Texts;

export function adoptTexts(language: Lang, texts: Texts) {
  lang = language;
  t = texts;
  document.documentElement.lang = lang;
}

async function fetchTexts(bundle: "text" | "all-texts", language: Lang): Promise<Texts> {
  const exported = await importPart<Record<Lang, Texts>>([`${bundle}-${language}.${ownVersion()}.js`]);
  return exported[language];
}

/** Loads only the texts that the code of the first load reads. The build finds out which those are. */
export async function loadFirstTexts() {
  adoptTexts(lang, await fetchTexts("text", lang));
}

export async function loadAllTexts() {
  const language = lang;
  const texts = await fetchTexts("all-texts", language);
  // A language that was chosen meanwhile has brought all its texts.
  if (language === lang) adoptTexts(language, texts);
}

/** False if the server cannot be reached. */
export async function setLanguage(chosen: Lang): Promise<boolean> {
  const texts = await fetchTexts("all-texts", chosen).catch(() => null);
  if (!texts) return false;
  adoptTexts(chosen, texts);
  remember("lang", chosen);
  dispatchEvent(new Event(LANGUAGE_CHANGED));
  return true;
}

export function explain({ reason, detail }: Pick<Refusal, "reason" | "detail">): string {
  const text = t.refusals[reason];
  return typeof text === "string" ? text : text(detail);
}

export function explainError(error: unknown): string {
  if (!(error instanceof Refused)) return t.unreachable;
  const { answer } = error;
  if (answer.type === "refusal") return explain(answer);
  return (answer.line ? `${t.lists.line(answer.line)}: ` : "") + t.lists.errors[answer.code](answer.detail);
}
