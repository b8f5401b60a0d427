import { useState } from "preact/hooks";
import { recall, remember } from "../net/memory.ts";
import { MAX_NAME_LENGTH, MAX_PLAYERS, type Refusal } from "../net/protocol.ts";
import { useClient } from "../room/client.ts";
import { explain, t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { Choice, Form, Problem, TextField, useProblem } from "../ui/fields.tsx";
import { ChildSwitch } from "./children.tsx";
import { IsThatYou, offlineNamesake } from "./is_that_you.tsx";
import { teamOptions } from "./team_options.tsx";
import { teamsAreReady } from "./team_sizes.ts";

interface Props {
  chooseTeam?: boolean;
  /** Called after each player who is seated. */
  done?(): void;
  /** With this, the form lists who sits here and ends in a button, which first seats whoever is typed in. */
  finish?(): void;
}

/** Seats one more player at this device, or says why nobody can be seated now. */
export function SitForm(props: Props) {
  const client = useClient();
  if (client.deviceMay("sit")) return <NameForm {...props} />;
  const lockedOut = client.room.locked && !client.you.in_charge;
  const cause = explain({ reason: lockedOut ? "locked" : "room_full", detail: `${MAX_PLAYERS}` });
  return (
    <>
      <p role="status">{cause}</p>
      {props.finish && <Button onClick={props.finish}>{t.done}</Button>}
    </>
  );
}

/** The form stays open after a player is seated, ready for the next name. */
function NameForm({ chooseTeam, done, finish }: Props) {
  const client = useClient();
  const { you, room: { settings, seats } } = client;
  const first = !you.seats.length;
  const onePhone = settings.setup === "one_phone" && !client.game;
  const [name, setName] = useState(first && !onePhone ? recall("name") ?? "" : "");
  // A proposal keeps a device's players together by itself, and would take a named team for their pick.
  const leavesTeamOpen = first || onePhone || (settings.proposing && !client.game);
  const [team, setTeam] = useState<number | null>(leavesTeamOpen ? null : you.seats[0].team);
  const [child, setChild] = useState(false);
  const [problem, setProblem] = useProblem<Refusal>(name);
  const namesake = offlineNamesake(client, problem);
  const [seatsAtFirst] = useState(you.seats.map(({ id }) => id));
  const here = seats.filter(({ id }) => you.seats.some((own) => own.id === id));
  const added = here.filter(({ id }) => !seatsAtFirst.includes(id));
  const [latest] = added.sort((one, other) => other.id - one.id);
  const typed = name.trim();

  const sit = async (): Promise<boolean> => {
    // Emptied at once, so that a quick typist's next name is not wiped when the answer comes.
    setName("");
    setChild(false);
    const refusal = await client.send({ type: "sit", name, team, child });
    setProblem(refusal);
    if (refusal) {
      setName((next) => next || name);
      setChild((next) => next || child);
      return false;
    }
    if (first && name) remember("name", name.trim());
    done?.();
    return true;
  };
  const claimed = () => {
    setName("");
    done?.();
  };
  const seatAndFinish = async () => {
    if (!typed || await sit()) finish?.();
  };

  // Until the next name is begun, the switch is about the player who was just added.
  const childSwitch = latest && !typed
    ? (
      <ChildSwitch
        myself={false}
        name={latest.name}
        on={latest.child}
        onChange={(child) => client.act({ type: "set_child", seat: latest.id, child })}
      />
    )
    : <ChildSwitch myself={first && !onePhone} name={typed} on={child} onChange={setChild} />;
  const label = first && !onePhone ? t.lobby.yourName : t.lobby.nextName(seats.length + 1);

  return (
    <>
      <Form onSubmit={sit}>
        {chooseTeam && client.playerTeams.length > 1 && (
          <Choice
            label={t.lobby.team}
            value={team}
            options={[[null, t.lobby.anyTeam], ...teamOptions(settings.teams)]}
            onChange={setTeam}
          />
        )}
        <div class="entry">
          {settings.given_names ? <p>{t.lobby.nameGiven}</p> : (
            <TextField
              required
              label={label}
              value={name}
              maxLength={MAX_NAME_LENGTH}
              enterkeyhint="send"
              onChange={setName}
            />
          )}
          <Button kind={onePhone && teamsAreReady(client) ? undefined : "main"}>
            {first && !onePhone ? t.lobby.sit : t.lobby.add}
          </Button>
        </div>
        {/* A whole class would say yes, so there the teacher marks single pupils instead. */}
        {client.customs.asksForChildren && childSwitch}
        {!namesake && <Problem text={problem && explain(problem)} />}
      </Form>
      {namesake && <IsThatYou seat={namesake} done={claimed} />}
      {finish && <p class="note" role="status">{here.map(({ name }) => name).join(", ")}</p>}
      {finish && <Button onClick={seatAndFinish}>{t.done}</Button>}
    </>
  );
}
