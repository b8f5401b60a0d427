import type { Refusals, TwistName } from "../shapes.ts";
import { teams } from "./grammar.ts";
import { twists } from "./twists.ts";

export const refusals: Refusals = {
  not_a_letter: (what) => `Letters only, please. ${what.trim() ? `“${what}”` : "A space"} won’t do.`,
  forbidden_letter: (letters) => `Q, X and Y are not allowed. This word has ${letters}.`,
  wrong_length: (n) => `It must have exactly 8 letters, not ${n}.`,
  unknown_word: "That word isn’t in the dictionary. A typo?",
  inflected_word: "That looks like a plural or an inflected form. The base form is fairer.",
  doubtful_clue: "Not sent, as it resembles the term:",
  against_twist: (name) => twists.refused(twists.each[name as TwistName].how),
  gives_term_away: "Not sent, as it gives the term away:",
  empty_text: (typed) =>
    typed ? "Emoji and signs alone are not enough. Add a word." : "There is nothing to send yet.",
  not_allowed: "You can’t do that right now.",
  bad_choice: "That isn’t one of the choices right now.",
  too_many_connections: "This room is open in too many tabs.",
  server_error: "Something went wrong on the server. Please try again.",
  too_late: "Too late, the game has moved on.",
  other_game: "A game has begun or ended in the meantime, so nothing happened.",
  not_your_seat: "That seat belongs to another device.",
  bad_name: (n) => `A name needs 1 to ${n} characters.`,
  name_taken: (name) => `There is a “${name}” here already. Please pick another name.`,
  other_team: "This device has been in another team. You can switch after the game.",
  room_full: (n) => `The room is full: it holds ${n} players.`,
  locked: "The room is locked. The host can unlock it.",
  shared_device: (names) =>
    `When all play at once, each team needs a device of its own. ${names} are still sharing one.`,
  team_too_small: (team) =>
    `The ${teams[+team]} need at least two players. Shuffle, or play with fewer teams.`,
  no_terms: "That leaves no terms to play. Add a list or more terms.",
  no_dictionary:
    "The dictionary for this language is not here yet. Go online once, and it will work offline from then on.",
  unknown_deck: "That list no longer exists.",
  too_many_cards: (n) => `You can print up to ${n} cards here. Choose fewer terms.`,
  too_many_lists: "There is no more space for your lists. Delete one under “My lists” first.",
  drawing_full: "The picture is full. Nothing more fits.",
  out_of_step: "Part of the drawing is being sent again.",
  not_saved: "The server couldn’t save that. Is its disk full?",
  no_room: "There is no room with that code.",
  room_unreadable: "This room can no longer be opened.",
  bad_token: "The room no longer knows this device.",
  bad_origin: "This page’s address doesn’t match the server. Behind a proxy it needs --public-url.",
  too_many_devices: (n) => `This room already has ${n} devices.`,
  server_full: (whose) =>
    whose === "address"
      ? "Too many lists have been saved here from your network. Delete a large one, or ask whoever runs the server."
      : "This server has no space left.",
  busy: "The server is busy. Try again in a moment.",
  malformed: "The server didn’t understand that.",
  too_large: (what) =>
    what === "terms" ? "The hat has no room for that many terms. Leave some out." : "That is too large.",
  too_fast: "That was too much at once. Wait a moment.",
};
