import type { myLists as german } from "../de/my_lists.ts";

export const myLists: typeof german = {
  title: "My lists",
  none: "Vocabulary, in-jokes, favourite words: make a list, and play it as often as you like.",
  howToPlay: "Start a new game, and switch your list on under “Terms”.",
  add: "New list",
  edit: (title) => `Edit “${title}”`,
  more: (title) => `More for “${title}”`,
  draft: "Changes not saved yet",
  newDraft: "The list that you began isn’t saved yet. Carry on with the button above.",
  draftIsOlder: "The list has been changed elsewhere since. Your version will be a list of its own.",
  rename: "Rename",
  copy: "Make a copy",
  copyEnding: "copy",
  export: "Save as CSV",
  delete: "Delete the list",
  changedElsewhere: (title) => `The list has been changed elsewhere. Your version is now called “${title}”.`,
  backup: {
    save: "Back up all lists",
    read: "Restore a backup",
    reading: "Restoring…",
    file: "codewort-lists",
    restored: (added, known) => {
      if (!added) return known ? "You already have every list in this backup." : "The backup is empty.";
      const news = added === 1 ? "One list was added." : `${added} lists were added.`;
      return known
        ? `${news} You already had ${known === 1 ? "the other one" : `the other ${known}`}.`
        : news;
    },
  },
  link: {
    title: "Private link",
    why: "Only this browser knows your lists. The private link finds them from anywhere else.",
    how: "Open this link on your other device, or keep it as a backup.",
    qr: "QR code of the private link",
    keepSecret: "Keep it to yourself: whoever has it can read, change and delete your lists.",
    haveOne: "Already have a link?",
    oldAddress: "It works here even if the server’s address has changed since.",
    paste: "Paste the link",
    use: "Open",
    isNone: "That isn’t a private link, or its end is missing.",
    isOwn: "You already see those lists here.",
    leadsTo: (n) => `This link leads to ${n === 1 ? "one list" : `${n} lists`}:`,
    leadsToNone: "This server has no lists for that link.",
    takesAlong: (n) => `${n === 1 ? "The list" : `The ${n} lists`} from this browser will be added.`,
    onlyYours: "Use only your own link. Whoever has it will also see all lists from this browser.",
    take: "Use it here",
  },
};
