// What will be played, in words.
import type { RoomClient } from "../room/client.ts";
import { lang, t } from "../text/index.ts";
import { termLanguageName } from "../ui/letters/languages.ts";
import { currentPlan, lengthOf } from "./ways.ts";

export function planSentence(client: RoomClient): string {
  const plan = currentPlan(client);
  const length = lengthOf(client, plan);
  const form = plan.computer ? "computer" : plan.at_once && "at_once";
  const lead = form || plan.preset;
  const parts = [
    lead ? t.ways[lead].inSentence : t.plan.custom,
    // The computer and all at once usually come with the quick rules. Any others are worth a word.
    form && plan.preset !== "quick" && t.plan.withRules[plan.preset ?? "custom"],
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
