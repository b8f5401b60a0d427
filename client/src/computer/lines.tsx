// The words for the computer's remarks. Only a game against it fetches this file.
import type { RemarkView } from "../net/protocol.ts";
import { remarks as de } from "../text/de/remarks.ts";
import { remarks as en } from "../text/en/remarks.ts";
import { type Lang, lang } from "../text/index.ts";

const LINES: Record<Lang, typeof de> = { de, en };

export function lineFor({ occasion, number, record: { won, lost } }: RemarkView, language: Lang): string {
  const lines = LINES[language][occasion];
  const score = [Math.max(won, lost), Math.min(won, lost)].join(language === "de" ? ":" : "–");
  return lines[number % lines.length].replace("{score}", score);
}

export function Line({ remark }: { remark: RemarkView }) {
  return <>{lineFor(remark, lang)}</>;
}
