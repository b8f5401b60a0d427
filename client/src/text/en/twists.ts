import type { twists as german } from "../de/twists.ts";

export const twists: typeof german = {
  setting: {
    label: "Twists",
    note: "Now and then all teams get an extra rule, such as drawing blind.",
  },
  forAll: (mode) => `A twist for everyone · ${mode}`,
  each: {
    blind: { name: "Flying blind", how: "Eyes shut: draw without seeing your picture." },
    one_line: { name: "One line", how: "Draw it all without lifting the pen once." },
    fading: { name: "Ghost ink", how: "Draw fast, because every line soon fades away." },
    mirror: { name: "Mirror, mirror", how: "When you move left, your pen goes right." },
    fat_pen: { name: "Fat pen", how: "Draw big, because you only have the fattest pen." },
    other_hand: { name: "Wrong hand", how: "Draw with the hand that you don’t write with." },
    single_words: { name: "Word by word", how: "Explain in single words only, with no sentences." },
    questions: { name: "Question time", how: "Explain only in questions, like “Who’s that barking?”" },
    few_words: { name: "Seven words", how: "You have just seven words for the whole explanation." },
    singing: { name: "Grand opera", how: "Sing your explanation, to any tune you like." },
    slow_motion: { name: "Slow motion", how: "Make every move as slowly as a snail." },
    one_hand: { name: "Single-handed", how: "Keep one hand behind your back the whole time." },
    statue: { name: "Statue", how: "Strike up to three poses, and freeze in each." },
    lightning: { name: "Lightning round", how: "Get through up to three terms, for one letter each." },
  },
  refused: (how) => `This twist doesn’t allow that. ${how}`,
  lineIsOver: "Just one line! Undo it if you want to start again.",
  covered: "The others can see what you draw.",
  wordsLeft: (n) => n === 1 ? "1 word left" : `${n} words left`,
  termOf: (n, all) => `Term ${n} of ${all}`,
  race: "Each team guesses its own terms.",
  nextTerm: "Next term",
  peek: (button) => `Hold “${button}” to read it.`,
  pass: "Pass",
  tally: (guessed, all) => `${guessed} of ${all} guessed${guessed ? "!" : ""}`,
  termsWere: "The terms were:",
  rules:
    "About one round in three has an extra rule, except in the classic game. All teams then play the same mode with the same rule, and stars don’t count. A lightning round has no steals. If kids are playing, the hard ones are left out.",
};
