import { useEffect, useState } from "preact/hooks";
import { Icon, type IconName } from "../art/icons.tsx";
import { ComputerMascot, Mascot } from "../art/mascots.tsx";
import { FIRST_LEVEL } from "../computer/levels.tsx";
import { HostingButtons } from "../hosting/buttons.tsx";
import { useHosting } from "../hosting/controls.tsx";
import { HostingNotices } from "../hosting/notices.tsx";
import { roomToResume, runningGame } from "../hosting/running_game.ts";
import { request } from "../net/api.ts";
import type { RoomInfo, SettingsView } from "../net/protocol.ts";
import { roomPath } from "../net/tickets.ts";
import { newRoom } from "../room/new_room.ts";
import { type Changes, CUSTOMS, wayToPlay } from "../room/setups.ts";
import { explainError, t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { Form, Problem, TextField } from "../ui/fields.tsx";
import { useOneAtATime } from "../ui/hooks.ts";
import { LanguageChoice } from "../ui/language_choice.tsx";
import { LegalLinks } from "../ui/legal_links.tsx";
import { useMedia, WIDE } from "../ui/device/media.ts";
import { go } from "../ui/navigation.ts";
import { Logo } from "../ui/letters/tiles.tsx";
import { toastError } from "../ui/toast.tsx";

const SETUPS: [SettingsView["setup"], IconName][] = [
  ["living_room", "tv"],
  ["one_phone", "phone"],
  ["call", "call"],
  ["classroom", "school"],
];

export const AGAINST_COMPUTER: Changes = { computer: FIRST_LEVEL, ...wayToPlay("quick") };

export function StartPage() {
  const wide = useMedia(WIDE);
  // A phone is mostly a guest's, and a wide screen the host's. Turning a phone must not move the code field.
  const [joinFirst] = useState(!wide);
  const last = roomToResume(useHosting()?.status);
  const oneAtATime = useOneAtATime();
  const create = (setup: SettingsView["setup"], way?: Changes) => {
    const screen = wide && CUSTOMS[setup].sharesScreen;
    oneAtATime(() => newRoom(setup, screen, way).then(go, toastError));
  };
  useEffect(() => {
    // A second double click on the app opens this, and so does a restart that has cost a room its link.
    if (location.search === "?running") runningGame().then((path) => path && go(path, true));
  }, []);
  return (
    <main class="page start">
      <Hero />
      <HostingNotices />
      {last && <Button icon="undo" onClick={() => go(last)}>{t.start.resume(last.split("/")[1])}</Button>}
      {joinFirst && <JoinForm />}
      <section class="stack">
        <h2>{t.start.how}</h2>
        <div class="setups">
          {SETUPS.map(([setup, icon], index) => (
            <SetupButton
              key={setup}
              icon={icon}
              colour={index}
              {...t.setups[setup]}
              onClick={() => create(setup)}
            />
          ))}
          <ComputerButton onClick={() => create("one_phone", AGAINST_COMPUTER)} />
        </div>
      </section>
      {!joinFirst && <JoinForm />}
      <footer class="row">
        <Button kind="quiet" icon="cards" onClick={() => go("lists")}>{t.myLists.title}</Button>
        <Button kind="quiet" icon="book" onClick={() => go("rules")}>{t.rules.title}</Button>
        <Button kind="quiet" icon="tv" onClick={() => go("tv")}>{t.start.asTable}</Button>
      </footer>
      <HostingButtons />
      <LanguageChoice />
      <LegalLinks />
    </main>
  );
}

export function Hero() {
  return (
    <header class="hero">
      <div class="parade">{[0, 1, 2, 3].map((team) => <Mascot key={team} team={team} />)}</div>
      <h1>
        <Logo />
      </h1>
      <p>{t.start.tagline}</p>
    </header>
  );
}

interface SetupProps {
  icon: IconName;
  /** The team whose colour it has. */
  colour: number;
  name: string;
  note: string;
  onClick(): void;
}

export function SetupButton({ icon, colour, name, note, onClick }: SetupProps) {
  return (
    <button type="button" class={`setup team-${colour}`} onClick={onClick}>
      <Icon name={icon} />
      <b>{name}</b>
      <small>{note}</small>
    </button>
  );
}

export function ComputerButton({ onClick }: { onClick(): void }) {
  return (
    <button type="button" class="setup team-computer" onClick={onClick}>
      <ComputerMascot />
      <b>{t.computer.entry.name}</b>
      <small>{t.computer.entry.note}</small>
    </button>
  );
}

function JoinForm() {
  const [code, setCode] = useState("");
  const [problem, setProblem] = useState("");
  const join = () =>
    request<RoomInfo>(`/${encodeURIComponent(code)}`).then(
      (info) => go(roomPath(info.code, false)),
      (error) => setProblem(explainError(error)),
    );
  return (
    <Form class="panel stack" onSubmit={join}>
      <h2>{t.start.join}</h2>
      <div class="entry">
        <TextField
          inline
          required
          class="code-input"
          label={t.roomCode}
          value={code}
          autocapitalize="characters"
          verbatim
          onChange={(text) => setCode(text.toUpperCase().replace(/[^A-Z]/g, ""))}
        />
        <Button kind="main">{t.start.enter}</Button>
      </div>
      <Problem text={problem} />
    </Form>
  );
}
