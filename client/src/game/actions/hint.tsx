// A term's hint stays hidden until its performer asks for it, so that learners first try without.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { TermView } from "../../net/protocol.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/buttons.tsx";

/** Whether the hints of these terms show, and the button that switches them, if they have any. */
export function useHints(terms: TermView[]): [shown: boolean, button: ComponentChildren] {
  const card = terms.map(({ text }) => text).join("\n");
  const [shownFor, setShownFor] = useState<string>();
  const shown = shownFor === card;
  const button = terms.some(({ hint }) => hint) && (
    <Button
      kind="quiet"
      icon="book"
      onClick={() => setShownFor(shown ? undefined : card)}
    >
      {shown ? t.hints.hide : t.hints.show}
    </Button>
  );
  return [shown, button];
}
