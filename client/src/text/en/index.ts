import type { de } from "../de/index.ts";
import { atOnce } from "./at_once.ts";
import { children } from "./children.ts";
import { common } from "./common.ts";
import { computer } from "./computer.ts";
import { decks } from "./decks.ts";
import { example } from "./example.ts";
import { game } from "./game.ts";
import { teams } from "./grammar.ts";
import { hosting } from "./hosting.ts";
import { ink } from "./ink.ts";
import { languages } from "./languages.ts";
import { lobby } from "./lobby.ts";
import { myLists } from "./my_lists.ts";
import { recap } from "./recap.ts";
import { refusals } from "./refusals.ts";
import { rules } from "./rules.ts";
import { sideGuesses } from "./side_guesses.ts";
import { team } from "./team.ts";
import { termTexts } from "./terms.ts";
import { timeLimit } from "./time_limit.ts";
import { twists } from "./twists.ts";
import { typing } from "./typing.ts";

export const en: typeof de = {
  teams,
  rules,
  refusals,
  myLists,
  computer,
  children,
  example,
  atOnce,
  timeLimit,
  twists,
  typing,
  sideGuesses,
  ink,
  languages,
  ...common,
  ...lobby,
  ...game,
  ...team,
  ...recap,
  ...termTexts,
  ...decks,
  ...hosting,
};
