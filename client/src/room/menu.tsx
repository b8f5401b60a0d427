import { go } from "../navigation.ts";
import { Teams } from "../lobby/teams.tsx";
import { Rules } from "../pages/rules.tsx";
import { useTable } from "../table.ts";
import { t } from "../text/index.ts";
import { LanguageChoice } from "../text/language_choice.tsx";
import { Button } from "../ui/buttons.tsx";
import { Opener } from "../ui/dialog.tsx";
import { Switch } from "../ui/fields.tsx";
import { useRefresh } from "../ui/hooks.ts";
import { isMuted, setMuted } from "../ui/sounds.ts";
import { Invite } from "./invite.tsx";
import { JoinLate } from "./join_late.tsx";

export function Menu() {
  const table = useTable(), refresh = useRefresh();
  const toggleSound = (on: boolean) => {
    setMuted(!on);
    refresh();
  };
  return (
    <>
      <Invite />
      <Opener
        title={t.rules.title}
        button={(open) => <Button icon="book" onClick={open}>{t.rules.title}</Button>}
      >
        {() => <Rules />}
      </Opener>
      {table.game && (
        <Opener
          title={t.seats.title}
          button={(open) => <Button icon="people" onClick={open}>{t.seats.title}</Button>}
        >
          {() => <Teams />}
        </Opener>
      )}
      {table.game && table.you.seats.length > 0 && <JoinLate label={t.lobby.addPerson} />}
      {table.deviceMay("take_host") && (
        <Button icon="crown" onClick={() => table.act({ type: "take_host" })}>{t.host.take}</Button>
      )}
      <Switch label={t.menu.sound} on={!isMuted()} onChange={toggleSound} />
      <LanguageChoice />
      <Button kind="quiet" onClick={() => go(".")}>{t.toStart}</Button>
    </>
  );
}
