// What the host changes first: the way to play, the time there is, and the terms.
import { LevelChoice } from "../computer/levels.tsx";
import { hasTermsForOlder } from "../decks/builtin.ts";
import { MIN_TEAM_SIZE } from "../net/protocol.ts";
import { type RoomClient, useClient } from "../room/client.ts";
import { keepingProposal } from "../room/setups.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { edition } from "../ui/edition.ts";
import { Choice } from "../ui/fields.tsx";
import { lazy } from "../ui/lazy.tsx";
import { hasDictionary, termLanguages } from "../ui/letters/languages.ts";
import { AllSettings } from "./all_settings.tsx";
import { GuestWordsSwitch } from "./guest_words.tsx";
import { WayPicture } from "./way_pictures.tsx";
import { changesFor, currentPlan, lengthOf, type Plan, planFor, type Way, wayOf } from "./ways.ts";
import { termsInUse } from "./wording.ts";
import "../styles/chooser.css";

const Decks = lazy(() => import("../decks/decks.tsx"), "Decks", { rare: true });

const WAYS: Way[] = ["classic", "quick", "at_once", "computer", "kids"];
const LIMITS = [15, 30, 45, 60, 90];

export function Chooser({ close }: { close(): void }) {
  const client = useClient();
  const { settings } = client.room;
  const plan = currentPlan(client);
  const ways = WAYS
    .filter((way) => way !== "at_once" || edition.otherDevices)
    .filter((way) => way !== "computer" || hasDictionary(settings.lang));
  return (
    <div class="chooser">
      <div class="ways">{ways.map((way) => <WayCard key={way} way={way} />)}</div>
      {plan.preset === "kids" && hasTermsForOlder(client) && <p class="note">{t.plan.olderTerms}</p>}
      {settings.computer && <LevelChoice />}
      <div class="stack">
        <LimitChoice />
        {lengthOf(client, plan)?.isCutShort && <p class="note">{t.timeLimit.scarce}</p>}
      </div>
      <div class="stack">
        <DialogButton icon="cards" title={t.decks.title} label={termsInUse(client)}>
          {() => <Terms />}
        </DialogButton>
        <GuestWordsSwitch />
      </div>
      <div class="options">
        <DialogButton kind="quiet" icon="sliders" title={t.settings.title}>
          {() => <AllSettings />}
        </DialogButton>
        {(!settings.proposing || settings.has_favourite) && (
          <Button
            kind="quiet"
            icon="undo"
            onClick={() => askForProposal(client)}
          >
            {settings.proposing ? t.plan.forget : t.plan.propose}
          </Button>
        )}
      </div>
      <div class="stack sticky">
        <Button kind="main" onClick={close}>{t.done}</Button>
      </div>
    </div>
  );
}

function WayCard({ way }: { way: Way }) {
  const client = useClient();
  const now = currentPlan(client);
  const plan = planFor(client, way);
  const isChosen = way === wayOf(now);
  const length = lengthOf(client, plan);
  const { name, note } = t.ways[way];
  return (
    <button
      type="button"
      class="way"
      aria-pressed={isChosen}
      onClick={() => client.configure(changesFor(now, plan))}
    >
      <WayPicture way={way} />
      <span>
        <b>{name}</b>
        {isChosen && client.room.settings.proposing && <mark>{t.plan.proposed}</mark>}
        <small>{note}</small>
        <small class="length">
          {length && (length.isCutShort ? t.plan.cardEndsAfter : t.plan.cardAbout)(length.minutes)}
        </small>
        <small class="lacking">{whatIsLacking(client, plan)}</small>
      </span>
    </button>
  );
}

/** Why those who are here could not play that way yet. More may come, so it can be chosen all the same. */
function whatIsLacking({ room: { seats }, you }: RoomClient, plan: Plan): string | null {
  if (seats.length < MIN_TEAM_SIZE || plan.computer) return null;
  if (seats.length < MIN_TEAM_SIZE * plan.teams) return t.plan.needsPlayers(MIN_TEAM_SIZE * plan.teams);
  return plan.at_once && you.seats.length === seats.length ? t.plan.needsDevices : null;
}

function LimitChoice() {
  const client = useClient();
  const limit = client.room.settings.time_limit;
  // Another client may have set a limit that is not in our list.
  const limits = [...new Set(limit ? [...LIMITS, limit] : LIMITS)].sort((a, b) => a - b);
  return (
    <div class="limit-choice">
      <Choice
        label={t.timeLimit.question}
        value={limit}
        options={[...limits, null].map((each) => [each, each ? t.timeLimit.minutes(each) : t.timeLimit.none])}
        onChange={(time_limit) => client.configure({ time_limit })}
      />
    </div>
  );
}

function Terms() {
  const client = useClient();
  return (
    <>
      <Choice
        label={t.settings.wordLanguage}
        value={client.room.settings.lang}
        options={termLanguages()}
        onChange={(lang) => client.configure(keepingProposal(client.room, { lang }))}
      />
      <Decks />
    </>
  );
}

function askForProposal(client: RoomClient) {
  // Naming another preset gives back the deck that came with the children's.
  const deck = currentPlan(client).preset === "kids" ? { preset: "classic" as const } : {};
  return client.configure({ proposing: true, favourite: null, ...deck });
}
