// How a team is named, drawn and spoken of. A screen reads this from `client.team(index)`,
// and so need not know whether players or the computer sit there.
import { COMPUTER_LOOK, type Look, PLAYER_LOOKS } from "../art/mascots.tsx";
import { COMPUTER_TEAM, type SettingsView } from "../net/protocol.ts";
import { t } from "../text/index.ts";
import type { Tune } from "../ui/audio/sounds.ts";

export interface Team {
  name: string;
  look: Look;
  /** Only for screens that show other things in place of the players, such as the computer's progress. */
  isPlayers: boolean;
  /** How the room greets its attempts and its win. Everyone sides with players, and against the computer. */
  cheers: { rightAttempt: Tune; wrongAttempt: Tune; win: Tune; confetti: boolean };
  voice: Voice;
}

/** The texts about a team that differ between players and the computer. */
interface Voice {
  /** What its code word is called, such as "The Foxes' word". */
  word: string;
  /** Says that it has chosen its code word. */
  hasWord: string;
  /** Advice for those who choose the word that this team must crack. */
  adviceToChoosers: string;
  /** Says whose word it has to crack. */
  cracks(target: Team): string;
  /** Says of another team that it has to crack this team's word. */
  isCracked: string;
  /** Asks whether these letters are in its word. */
  askAbout(letters: string[]): string;
  /** What a screen reader says before an answer that this team has received. */
  beforeAnswer: string;
  /** The title of its attempt at a word. */
  attempts: string;
  /** Advice for those who make an attempt at its word. */
  adviceToSolvers: string;
  /** The title for its win. */
  wins: string;
  /** The title for a game that it leads, with any others in `leaders`, when no word was cracked. */
  leads(leaders: number[]): string;
  /** Says from which turn it could have deduced the word, if it ever could. */
  couldDeduce(word: string, turn: number | null): string;
}

export function describeTeam(team: number, { computer }: Pick<SettingsView, "computer">): Team {
  return computer && team === COMPUTER_TEAM ? describeComputer() : describePlayers(team);
}

export function describePlayers(team: number): Team {
  return {
    name: t.teams[team],
    look: PLAYER_LOOKS[team],
    isPlayers: true,
    cheers: { rightAttempt: "right", wrongAttempt: "wrong", win: "win", confetti: true },
    voice: {
      word: t.end.wordOf(team),
      hasWord: t.game.hasWord(team),
      adviceToChoosers: t.word.note(team),
      cracks: (target) => target.voice.isCracked,
      isCracked: t.sheet.cracks(team),
      askAbout: (letters) => t.game.question(letters, team),
      beforeAnswer: "",
      attempts: t.attempt.by(team),
      adviceToSolvers: t.word.attemptNote(team),
      wins: t.end.cracked(team),
      leads: t.end.leading,
      couldDeduce: (word, turn) => t.recap.deducible(team, word, turn),
    },
  };
}

function describeComputer(): Team {
  const say = t.computer;
  return {
    name: say.name,
    look: COMPUTER_LOOK,
    isPlayers: false,
    cheers: { rightAttempt: "wrong", wrongAttempt: "right", win: "timeUp", confetti: false },
    voice: {
      word: say.word,
      hasWord: say.hasWord,
      adviceToChoosers: say.chooseNote,
      cracks: () => say.cracks,
      isCracked: say.isCracked,
      askAbout: say.question,
      beforeAnswer: `${say.name}, `,
      attempts: t.attempt.byComputer,
      adviceToSolvers: say.attemptNote,
      wins: say.wins,
      leads: () => say.leads,
      couldDeduce: say.deducible,
    },
  };
}
