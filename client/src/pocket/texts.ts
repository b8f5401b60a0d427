import type { de } from "../text/de/pocket.ts";
import { t } from "../text/index.ts";

/** This edition's build loads each language's `pocket.ts`, which adds these to the usual texts. */
export function pocketTexts() {
  return (t as typeof de).pocket;
}
