// The host's choices in the lobby, and what the others see of them.
import { expectedMinutes, Steps, TeamsChoice } from "../computer/setup.tsx";
import { useClient } from "../room/client.ts";
import { wayToPlay } from "../room/setups.ts";
import { LANGUAGES, t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Choice } from "../ui/fields.tsx";
import { LANGUAGE_OPTIONS } from "../ui/language_choice.tsx";
import { lazy } from "../ui/lazy.tsx";
import { GuestWordsCall, GuestWordsSoFar, GuestWordsSwitch } from "./guest_words.tsx";
import { limitNote, PresetLength } from "./length.tsx";
import { presetNote } from "./preset_note.ts";

const Decks = lazy(() => import("../decks/decks.tsx"), "Decks", { rare: true });
const AllSettings = lazy(() => import("./all_settings.tsx"), "AllSettings", { rare: true });

export function GameSetup() {
  const client = useClient();
  const { room: { settings, preset, deck_titles }, info } = client;
  const oneTeam = client.playerTeams.length === 1;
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
        onChange={(preset) => preset && client.configure(wayToPlay(preset))}
      />
      <p class="note pace-note">{presetNote(client)} {limitNote(client)}</p>
      <TeamsChoice />
      {oneTeam && (
        <div class="summary">
          <Steps />
        </div>
      )}
      <div class="options setup-buttons">
        {!oneTeam && (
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
