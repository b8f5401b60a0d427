// A team's place at the table, with its note sheet.
import { Progress } from "../../computer/progress.tsx";
import { type Hints, type SheetView, type TeamView, WORD_LENGTH } from "../../net/protocol.ts";
import { useClient, useGame } from "../../room/client.ts";
import { performersOf } from "../../room/performers.ts";
import { freshQuestions } from "../../room/suspense.ts";
import { t } from "../../text/index.ts";
import { classes } from "../../ui/classes.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { alphabet, hasDictionary } from "../../ui/letters/languages.ts";
import { isClose } from "../stage/moods.ts";
import { TeamMascot } from "../stage/team_mascot.tsx";
import { FoundLetters } from "./found_letters.tsx";
import { Members } from "./members.tsx";

const ATTEMPTS_ON_TABLE = 2;

/** One panel for each of these teams. "brief" leaves the alphabet out; "full" lists every attempt. */
export function TeamPanels({ only, detail }: { only?: number[]; detail?: "brief" | "full" }) {
  const game = useGame();
  const client = useClient();
  const { teams } = game;
  const { rules, lang } = client.room.settings;
  const hinting = rules.hints && hasDictionary(lang) && game.phase !== "choosing" && detail !== "brief";
  const hints = useLoaded(
    () => hinting ? client.request<Hints>("hints") : undefined,
    [hinting, JSON.stringify(teams.map(({ sheet }) => sheet))],
  );
  return (
    <>
      {(only ?? teams.map((_, index) => index)).map((index) => (
        <TeamPanel
          key={index}
          index={index}
          team={teams[index]}
          fitting={hints?.fitting[index]}
          detail={detail}
        />
      ))}
    </>
  );
}

interface PanelProps {
  index: number;
  team: TeamView;
  fitting?: number;
  detail?: "brief" | "full";
}

function TeamPanel({ index, team, fitting, detail }: PanelProps) {
  const game = useGame();
  const client = useClient();
  const { sheet, found, target } = team;
  const revealing = game.phase === "asking" || game.phase === "reveal";
  const inTurn = !revealing && game.phase !== "choosing" && game.phase !== "finished";
  const turn = inTurn ? performersOf(game).find(({ team }) => team === index) : undefined;
  const active = turn && !game.at_once;
  const changing = revealing &&
    (game.asking === index || freshQuestions(game).some(({ team }) => team === index));
  const attempts = detail === "full" ? sheet.attempts : sheet.attempts.slice(-ATTEMPTS_ON_TABLE);
  const { name, voice, isPlayers } = client.team(index);
  const solved = found.length === WORD_LENGTH;
  const state = classes(
    active && "active",
    changing && "changing",
    isClose(game, index) && "close",
    solved && "solved",
    detail,
  );
  return (
    <section class={`team-card sheet team-${index} ${state}`}>
      <header>
        <TeamMascot team={index} />
        <h2>
          {name} <small>{voice.cracks(client.team(target))}</small>
        </h2>
        <span class="score" role="img" aria-label={t.sheet.found(found.length)}>
          {found.length}/{WORD_LENGTH}
        </span>
      </header>
      {!isPlayers && detail !== "brief" && <Progress />}
      {isPlayers && detail !== "brief" && (
        <Members
          seats={client.members(index)}
          performer={turn && game.phase !== "last_attempt" ? turn.performer : null}
        />
      )}
      <FoundLetters team={team} />
      {!isPlayers && detail === "brief" && <Progress />}
      {detail !== "brief" && (
        <div class="asked">
          <Alphabet sheet={sheet} />
          {solved && <p class="note complete">{t.sheet.complete}</p>}
          {fitting !== undefined && isPlayers && <p class="note">{t.sheet.fitting(fitting)}</p>}
          {attempts.length > 0 && (
            <p class="note attempts">
              {t.sheet.attempts} {attempts.map((word, at) => <s key={at}>{word}</s>)}
            </p>
          )}
        </div>
      )}
    </section>
  );
}

function Alphabet({ sheet }: { sheet: SheetView }) {
  const letters = alphabet(useClient().room.settings.lang);
  const found = sheet.answers.filter(({ count }) => count > 0);
  const absent = sheet.answers.filter(({ count }) => count === 0);
  const label = t.sheet.spoken(
    found.map(({ letter, count }) => `${count} ${letter}`),
    absent.map(({ letter }) => letter),
  );
  return (
    <div class={classes("alphabet", letters.includes("Q") && "whole")} role="img" aria-label={label}>
      {letters.map((letter) => {
        const count = sheet.answers.find((answer) => answer.letter === letter)?.count;
        return (
          <span
            key={letter}
            class={letterState(count)}
            data-letter={letter}
            data-count={count && count > 1 ? count : undefined}
          />
        );
      })}
    </div>
  );
}

function letterState(count: number | undefined): string {
  if (count === undefined) return "unasked";
  return count ? "found" : "absent";
}
