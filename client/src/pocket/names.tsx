// Takes the players' names while the engine loads. The lobby then opens with them seated.
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../art/icons.tsx";
import { MAX_NAME_LENGTH, MAX_PLAYERS } from "../net/protocol.ts";
import { explain, explainError, t } from "../text/index.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { useDraft } from "../ui/drafts.ts";
import { Form, Problem, Switch, TextField, useProblem } from "../ui/fields.tsx";
import { Logo } from "../ui/letters/tiles.tsx";
import { currentPath, go } from "../ui/navigation.ts";
import { namesPath, openRoom, type Player, type Way } from "./new_game.ts";
import { Progress } from "./progress.tsx";
import { useStatus } from "./status.ts";
import { pocketTexts } from "./texts.ts";

export function NamesPage({ way }: { way: Way }) {
  const text = pocketTexts().names;
  const isRunning = useStatus().stage === "running";
  // The names stay if the group goes back and picks the other way to play.
  const [players, setPlayers] = useDraft<Player[] | null>("first-players", null);
  const entered = players ?? [];
  const [name, setName] = useState("");
  const [child, setChild] = useState(false);
  const [hasBegun, setBegun] = useState(entered.length > 0);
  const [isDone, setDone] = useState(false);
  const [problem, setProblem] = useProblem(name);
  const typed = name.trim();

  const add = (): boolean => {
    const fault = faultOf(typed, entered);
    setProblem(fault);
    if (fault) return false;
    setPlayers([...entered, { name: typed, child }]);
    setName("");
    setChild(false);
    return true;
  };
  const finish = () => setDone(!typed || add());

  // Whoever has begun to type is not interrupted, and goes on with the button.
  const goesOn = isRunning && (isDone || !hasBegun);
  useEffect(() => {
    if (!goesOn) return;
    const enter = (path: string) => {
      setPlayers(null);
      if (currentPath() === namesPath(way)) go(path, true);
    };
    openRoom(way, entered).then(enter, (error) => {
      setProblem(explainError(error));
      setBegun(true);
      setDone(false);
    });
  }, [goesOn]);

  return (
    <main class="page first-names">
      <Logo />
      <h1>{t.lobby.whoPlays}</h1>
      <fieldset class="panel" disabled={goesOn} onFocusIn={() => setBegun(true)}>
        <Form onSubmit={add}>
          <div class="entry">
            <TextField
              required
              label={t.lobby.nextName(entered.length + 1)}
              value={name}
              maxLength={MAX_NAME_LENGTH}
              enterkeyhint="send"
              onChange={(next) => {
                setName(next);
                setDone(false);
              }}
            />
            <Button>{t.lobby.add}</Button>
          </div>
          <Switch label={t.children.is(typed)} note={t.children.gets(null)} on={child} onChange={setChild} />
          <Problem text={problem} />
        </Form>
      </fieldset>
      {entered.length > 0 && (
        <ul>
          {entered.map((player) => (
            <li key={player.name}>
              <b>{player.name}</b>
              {player.child && (
                <i class="balloon" role="img" aria-label={t.children.child}>
                  <Icon name="balloon" />
                </i>
              )}
              <IconButton
                icon="close"
                label={text.remove(player.name)}
                disabled={goesOn}
                onClick={() => setPlayers(entered.filter((other) => other !== player))}
              />
            </li>
          ))}
        </ul>
      )}
      <p class="note">{text[way]}</p>
      <Progress />
      <Button kind="main" disabled={isDone} onClick={finish}>{isDone ? text.soon : text.next}</Button>
      <Button kind="quiet" onClick={() => go(".")}>{t.toStart}</Button>
    </main>
  );
}

/** The engine has the last word on a name. These are the faults that are better told at once. */
function faultOf(name: string, others: Player[]): string | null {
  if (!name) return explain({ reason: "bad_name", detail: `${MAX_NAME_LENGTH}` });
  if (others.length >= MAX_PLAYERS) return explain({ reason: "room_full", detail: `${MAX_PLAYERS}` });
  const isTaken = others.some((other) => other.name.toLowerCase() === name.toLowerCase());
  return isTaken ? explain({ reason: "name_taken", detail: name }) : null;
}
