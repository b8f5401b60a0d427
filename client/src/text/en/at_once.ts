import type { atOnce as german } from "../de/at_once.ts";
import { and, teams } from "./grammar.ts";

const named = (indices: number[]) => and(indices.map((team) => teams[team]));

export const atOnce: typeof german = {
  setting: {
    label: "All at once",
    note: "All teams perform at the same time. Each needs a device of its own.",
  },
  between: "Who is ready?",
  betweenNote: "Think you know the word? Hand in a sealed answer. The die rolls when all are ready.",
  lastNote: "Each team may hand in one more answer. They are opened together.",
  nobodyCanPlay: "It takes two to perform. Who wants to join?",
  opening: "Open the envelopes!",
  openingNote: "Has anyone cracked their word?",
  cracked: "Cracked!",
  crackedBy: (solvers) => `The ${named(solvers)} are right.`,
  allWrong: "Not this time!",
  allWrongNote: "A wrong answer costs nothing.",
  gettingReady: "Each team gets a term of its own. The hourglass runs when all are ready.",
  doing: { draw: "All draw!", explain: "All explain!", mime: "All mime!" },
  race: "Each team guesses its own term. The quickest gets an extra letter.",
  judging: "Was it guessed in time? The performers decide.",
  othersPlay: "The others are still at it.",
  weGotIt: "You got it!",
  weSitOut: "You sit this one out",
  reveal: "These were the terms",
  revealNote: "Are their letters in the word to crack?",
  nothingGuessed: "No letters this time.",
  asking: "Pick your letters",
  askingNote: "Take too long, and chance picks for you.",
  goesOnIn: (seconds) => `Going on in ${seconds} s`,
  status: {
    thinking: "puzzling",
    typing: "typing…",
    ready: "ready",
    sealed: "Answer handed in",
    waived: "passing",
    sitsOut: "sitting out",
    picking: "picking",
    reading: "almost ready",
    guessing: "guessing",
    judging: "Does it count?",
    guessed: "Got it!",
    first: "First!",
    asking: "picking letters",
  },
  seconds: (n) => `${n}\u00a0s`,
  found: (count) => `Yes, ${count}×`,
  extra: "Extra",
  ready: "We’re ready",
  readyToPerform: "I’m ready",
  youPerform: "You perform next!",
  performsNext: (name) => `${name} performs next`,
  saysReady: (name) => `${name} performs next, and says when you’re ready.`,
  waitForOthers: "You’re ready. It starts in a moment.",
  alone: "It takes two to perform, but you can solve on your own.",
  ourAttempt: (word) => `In the envelope: ${word}`,
  attemptNote: (target) =>
    `What is the ${
      teams[target]
    }’ word? Your answer stays sealed until all are ready. If it is wrong, you lose nothing.`,
  handIn: "Seal and hand in",
  tieShared: "Cracked together, with as many terms guessed.",
  tieBroken: (others) => `The ${named(others)} were right too, but guessed fewer terms.`,
  host: {
    foul: (team) => `Call a foul on the ${teams[team]}`,
    whoPerforms: (team) => `Who performs for the ${teams[team]}?`,
    stopWaiting: "Stop waiting",
    endRound: "End the round for all",
  },
  rules: [
    [
      "One roll for all.",
      "Someone from each team performs a term of their own, and one hourglass runs for all. There are no open rounds and no steals.",
    ],
    [
      "Letters.",
      "A guessed term earns two, and one more for the quickest team. You learn how often they occur, but not where.",
    ],
    ["Solving.", "Between rounds, each team may hand in a sealed answer. All are opened together."],
    [
      "Ties.",
      "If several teams are right, the one that has guessed most terms wins. If that is level too, they share the win.",
    ],
    [
      "Nobody waits long.",
      "Once a team is ready, the game soon goes on without the others. A team of one sits out, but may still solve.",
    ],
  ],
};
