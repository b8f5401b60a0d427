import { useCall } from "../game/team/calls.ts";
import { TakeHostButton } from "../host/take_host.tsx";
import { HostingButtons } from "../hosting/buttons.tsx";
import { PlayedTermsButton } from "../recap/played_terms.tsx";
import { RecapButton } from "../recap/recap.tsx";
import { useClient } from "../room/client.ts";
import { Rules } from "../rules/rules.tsx";
import { Invite } from "../seats/invite.tsx";
import { JoinLate } from "../seats/join_late.tsx";
import { Players } from "../seats/players.tsx";
import { Recover } from "../seats/recovery.tsx";
import { t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { edition } from "../ui/edition.ts";
import { LanguageChoice } from "../ui/language_choice.tsx";
import { LegalLinks } from "../ui/legal_links.tsx";
import { go } from "../ui/navigation.ts";
import { SoundSwitches } from "./sound.tsx";

export function Menu({ close }: { close(): void }) {
  const client = useClient();
  useCall(close);
  return (
    <>
      {edition.otherDevices && <Invite />}
      <DialogButton icon="book" title={t.rules.title}>
        {() => <Rules />}
      </DialogButton>
      {client.game && <Players label={t.seats.title} />}
      {client.game && !client.screen && (
        <JoinLate label={client.you.seats.length ? t.lobby.addPerson : t.seats.joinLate} done={close} />
      )}
      {client.room.has_recap && client.game?.phase !== "finished" && (
        <>
          <RecapButton label={t.earlierGame.recap} />
          <PlayedTermsButton label={t.earlierGame.terms} />
        </>
      )}
      <Recover />
      {client.deviceMay("take_host") && <TakeHostButton />}
      <SoundSwitches />
      <LanguageChoice />
      <Button kind="quiet" onClick={() => go(".")}>{t.toStart}</Button>
      <HostingButtons code={client.room.code} />
      <LegalLinks />
    </>
  );
}
