import type { rules as german } from "../de/rules.ts";

export const rules: typeof german = {
  title: "Rules",
  goal:
    "Every team guards an eight-letter code word. Guess terms to earn questions about letters. The first team to name its neighbour’s word wins.",
  printedTitle: "The original rules",
  printed: [
    ["Teams.", "Two to four teams of about the same size, with at least two players each."],
    [
      "Code word.",
      "Each team secretly picks a word of eight letters, without Q, X or Y. In German, Ä, Ö, Ü and ß become AE, OE, UE and SS.",
    ],
    [
      "Your turn.",
      "Choose a performer. Before the roll you may name the code word of the team on your right. If you are right, you win. If not, your turn carries on as usual.",
    ],
    [
      "The roll.",
      "The die says how to perform. The performer draws a card, memorises one of its two matching terms, and gets it across to their team while the sand runs.",
    ],
    [
      "Open round.",
      "If the term has a star, the performer recruits a partner from another team. They perform together, and every team guesses.",
    ],
    [
      "Guessed.",
      "You learn how often the term’s first letter is in the code word you are after. If you have asked that one already, it is the second letter, and so on.",
    ],
    [
      "Not guessed.",
      "After drawing or miming, the other teams get one guess each in turn, straight away and with no conferring. Whoever is right gets the question. There are no steals after explaining.",
    ],
  ],
  rulingsTitle: "Our rulings",
  rulings: [
    [
      "Order.",
      "A random team starts. You are after the word of the team that plays just before you. A steal does not change the order.",
    ],
    ["Performer.", "The game suggests whoever has performed least. You can swap until the roll."],
    [
      "Time.",
      "60 seconds for the term and 10 for each steal. Only the performer decides whether an answer came in time, and they may give up early.",
    ],
    ["Slips.", "Every verdict is followed by a three-second drum roll in which it can be taken back."],
    ["Words.", "Accents are dropped. The game warns about unknown or inflected code words, but you decide."],
    [
      "Questions.",
      "The game asks for you, passing over Q, X and Y. If the term has no new letter, you choose one.",
    ],
    [
      "Other languages.",
      "If the terms are neither German nor English, Q, X and Y are in play too. Ü then becomes U, Ñ becomes N and Œ becomes OE.",
    ],
    [
      "Solving.",
      "Once a turn, with the letters in the right order. Something that cannot be a code word does not use up your attempt.",
    ],
    ["Partner.", "The partner knows the term and does not guess, but their team does."],
    [
      "Foul.",
      "The turn ends with no question and no steal. A partner’s foul only rules their team out for that term.",
    ],
    [
      "The pile.",
      "When it runs out, it is shuffled again. A rematch carries on with the same pile. No term comes again while its mode has unseen ones.",
    ],
  ],
  houseTitle: "House rules",
  house: [
    ["Quick.", "Two letters per term, and you learn where they go."],
    ["Kids.", "Like Quick, with 90 seconds, hints and easier terms."],
    [
      "Hints.",
      "You see how many words still fit. Once you have all eight letters, each further term earns a position.",
    ],
    [
      "Rivals play along.",
      "While another team performs, you can lock in one secret guess on your own phone. It earns no letter, and you may still steal. The guesses are revealed when the turn ends, and whoever is right most often gets an award.",
    ],
    [
      "Time limit.",
      "The game calls the last round in good time, and all teams get the same number of turns. Then each has a last attempt. All who solve win. If nobody does, the most letters count. Pausing stops the clock.",
    ],
    ["Stopping early.", "The host can end the game. The teams with the most letters share the lead."],
  ],
  independent: "Codewort is a free project and is not affiliated with any games publisher.",
};
