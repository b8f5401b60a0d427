// The host's choices in the lobby, and what the others see of them.
import { ComputerMascot } from "../art/mascots.tsx";
import { FIRST_LEVEL } from "../computer/levels.tsx";
import { Decks } from "../decks/decks.tsx";
import { useClient } from "../room/client.ts";
import { LANGUAGES, t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Choice } from "../ui/fields.tsx";
import { LANGUAGE_OPTIONS } from "../ui/language_choice.tsx";
import { AllSettings } from "./all_settings.tsx";
import { GuestWordsCall, GuestWordsSoFar, GuestWordsSwitch } from "./guest_words.tsx";
import { expectedMinutes, limitNote, PresetLength } from "./length.tsx";
import { presetNote } from "./preset_note.ts";

export function GameSetup() {
  const client = useClient();
  const { room: { settings, preset, deck_titles }, info } = client;
  return (
    <>
      <Choice
        label={t.settings.pace}
        value={preset}
        options={(info?.presets ?? []).map((each) => [
          each.name,
          <span key={each.name}>
            {t.presets[each.name].name}
            {each.name === "classic" && <small>{t.settings.original}</small>}
            <PresetLength preset={each} />
          </span>,
        ])}
        onChange={(preset) => preset && client.configure({ preset })}
      />
      <p class="note pace-note">{presetNote(client)} {limitNote(client)}</p>
      <TeamsChoice />
      {settings.computer && (
        <div class="summary">
          <Steps />
        </div>
      )}
      <div class="options setup-buttons">
        {!settings.computer && (
          <Button icon="shuffle" onClick={() => client.act({ type: "shuffle_teams" })}>
            {t.lobby.shuffle}
          </Button>
        )}
        <DialogButton icon="cards" title={t.decks.title}>
          {() => (
            <>
              <Choice
                label={t.settings.wordLanguage}
                value={settings.lang}
                options={LANGUAGE_OPTIONS}
                onChange={(lang) => client.configure({ lang })}
              />
              <Decks>
                <GuestWordsSwitch />
              </Decks>
            </>
          )}
        </DialogButton>
        <DialogButton icon="sliders" title={t.settings.title}>
          {() => <AllSettings />}
        </DialogButton>
      </div>
      <p class="note pace-note">{t.decks.title}: {deck_titles.join(", ")} ({LANGUAGES[settings.lang]})</p>
      <GuestWordsSoFar />
    </>
  );
}

/** One team plays against the computer. */
function TeamsChoice() {
  const client = useClient();
  const { computer, teams } = client.room.settings;
  const alone = (
    <>
      1 <span class="unseen">{t.computer.against}</span> + <ComputerMascot />
    </>
  );
  return (
    <Choice<1 | typeof teams>
      label={t.settings.teams}
      value={computer ? 1 : teams}
      options={[[1, alone], [2, 2], [3, 3], [4, 4]]}
      onChange={(count) =>
        client.configure(
          count === 1 ? { computer: computer ?? FIRST_LEVEL } : { computer: null, teams: count },
        )}
    />
  );
}

function Steps() {
  const steps = useClient().room.settings.computer ? t.computer.steps : t.lobby.steps;
  return <ol>{steps.map((step) => <li key={step}>{step}</li>)}</ol>;
}

export function SetupSummary() {
  const { room: { settings, preset, deck_titles }, info } = useClient();
  const presetInfo = info?.presets.find(({ name }) => name === preset);
  const minutes = presetInfo && expectedMinutes(presetInfo, settings);
  const usualLength = minutes && t.settings.minutes(minutes);
  const length = settings.time_limit ? t.timeLimit.limited(settings.time_limit) : usualLength;
  return (
    <section class="stack summary">
      <h2>{t.lobby.inShort}</h2>
      <Steps />
      <p class="note">
        {[preset ? t.presets[preset].name : t.settings.custom, length]
          .filter(Boolean).join(", ")} · {t.decks.title}: {deck_titles.join(", ")}
      </p>
      {settings.guest_words && <GuestWordsCall />}
    </section>
  );
}
