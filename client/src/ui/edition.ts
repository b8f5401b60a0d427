// What this edition of Codewort can do. An entry point may choose another before the first page is shown.
import { type ComponentChildren, Fragment, type FunctionComponent } from "preact";

export interface Edition {
  /** Other devices can reach its rooms and lists. Invitations, set-ups, chat and typed guesses are for them. */
  otherDevices: boolean;
  /** It can make the printed game. */
  prints: boolean;
  /** It surrounds the page that the address names, and may show another in its place. */
  AroundPages: FunctionComponent<{ children: ComponentChildren }>;
}

export let edition: Edition = { otherDevices: true, prints: true, AroundPages: Fragment };

export function chooseEdition(chosen: Edition) {
  edition = chosen;
}
