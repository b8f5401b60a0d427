// What will be played, in words.
import type { RoomClient } from "../room/client.ts";
import { lang, t } from "../text/index.ts";
import { termLanguageName } from "../ui/letters/languages.ts";
import { currentPlan, lengthOf, wayOf } from "./ways.ts";

export function planSentence(client: RoomClient): string {
  const plan = currentPlan(client);
  const way = wayOf(plan);
  const length = lengthOf(client, plan);
  // The computer and all at once usually come with the quick rules. Any others are worth a word.
  const blendsIn = way !== plan.preset && plan.preset !== "quick" && (plan.preset ?? "custom");
  const parts = [
    way ? t.ways[way].inSentence : t.plan.custom,
    blendsIn && t.plan.withRules[blendsIn],
    !plan.computer && t.plan.teams(plan.teams),
    length && (length.isCutShort ? t.plan.endsAfter : t.plan.about)(length.minutes),
  ];
  return parts.filter(Boolean).join(", ");
}

/** The room's decks, and their language if it is not that of this screen. */
export function termsInUse({ room: { deck_titles, settings } }: RoomClient): string {
  const language = settings.lang === lang ? "" : ` (${termLanguageName(settings.lang)})`;
  return `${t.decks.title}: ${deck_titles.join(", ") || t.plan.noTerms}${language}`;
}
