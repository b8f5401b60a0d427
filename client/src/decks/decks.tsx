// Choosing the room's decks, and what else can be done with them.
import { addList } from "../net/lists.ts";
import { type ListInfo, MAX_DECKS_PER_ROOM, type Unprintable, type WordList } from "../net/protocol.ts";
import { useClient } from "../room/client.ts";
import { explain, t } from "../text/index.ts";
import { IconButton } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Problem, Switch } from "../ui/fields.tsx";
import { type TermLang, termLanguageName } from "../ui/letters/languages.ts";
import { toast } from "../ui/toast.tsx";
import { builtinInUse, decksThatStay, withBuiltin } from "./builtin.ts";
import { EditButton } from "./list_card.tsx";
import { DraftMark, NEW_LIST } from "./list_drafts.tsx";
import { exportList, useMyLists } from "./my_lists.ts";
import { OwnWords } from "./own_words.tsx";
import { Printing } from "./printing.tsx";
import type { WayToSave } from "./review.tsx";
import "../styles/lists.css";

export function Decks() {
  const client = useClient();
  const { you, room, info } = client;
  const { mine, problem, reload } = useMyLists();
  const saved = mine?.lists ?? [];
  const known = info?.decks ?? [];
  const served = known.filter((deck) => !deck.builtin || deck.lang === room.settings.lang);

  const choose = async (decks: string[], lang = room.settings.lang): Promise<void> => {
    if (!decks.length) return toast(t.decks.atLeastOne);
    if (decks.length > MAX_DECKS_PER_ROOM) return toast(t.decks.atMost(MAX_DECKS_PER_ROOM));
    const switches = lang !== room.settings.lang;
    const refusal = await client.send({ type: "configure", decks, lang: switches ? lang : undefined });
    if (!refusal) return switches ? toast(t.lists.roomSwitched(termLanguageName(lang))) : undefined;
    toast(explain(refusal));
    // A list that has been deleted must not stand in the way of choosing others.
    const others = decks.filter((key) => key !== refusal.detail);
    if (refusal.reason === "unknown_deck" && others.length && others.length < decks.length) {
      await choose(others, lang);
    }
  };
  const mixedIn = (lang: TermLang) => withBuiltin(client, decksThatStay(client, lang, saved), lang);
  const waysToAdd = (close: () => void): WayToSave[] => {
    const addTo = (othersFor: (lang: TermLang) => string[]) => async (list: WordList) => {
      const { key } = await addList(list);
      await reload();
      await choose([key, ...othersFor(list.lang).filter((other) => other !== key)], list.lang);
      close();
    };
    const isFull = mixedIn(room.settings.lang).length >= MAX_DECKS_PER_ROOM;
    const obstacle = isFull ? t.decks.atMost(MAX_DECKS_PER_ROOM) : undefined;
    return [{ label: t.lists.mix, obstacle, save: addTo(mixedIn) }, {
      label: t.lists.alone,
      save: addTo(() => []),
    }];
  };
  /** The room takes on the list's language. If it has played built-in terms, it goes on doing so in that one. */
  const switchOn = (key: string, lang: TermLang) => {
    const others = builtinInUse(client).length ? mixedIn(lang) : decksThatStay(client, lang, saved);
    return choose([...others.filter((other) => other !== key), key], lang);
  };
  const takeEdit = (before: ListInfo) => async (lang: TermLang) => {
    await reload();
    if (lang !== before.lang && client.you.decks.includes(before.key)) return switchOn(before.key, lang);
    // Choosing the same decks again makes the room take them as they are now.
    await choose(client.you.decks);
  };
  const noteOn = ({ terms, lang }: ListInfo) =>
    lang === room.settings.lang
      ? t.decks.terms(terms)
      : `${t.decks.terms(terms)} · ${termLanguageName(lang)}`;

  // A deck that an earlier host added is not among this host's lists. It is shown all the same, so that it
  // can be switched off.
  const foreign = you.decks.filter((key) => ![...saved, ...served].some((deck) => deck.key === key));
  // The room's titles begin with those of the decks that are not built in.
  const ownKeys = you.decks.filter((key) => !known.some((deck) => deck.builtin && deck.key === key));
  const titleOf = (key: string) =>
    known.find((deck) => deck.key === key)?.title ?? room.deck_titles[ownKeys.indexOf(key)];
  const toggle = (key: string, label: string, note: string, lang = room.settings.lang) => (
    <Switch
      key={key}
      label={label}
      note={note}
      on={you.decks.includes(key)}
      onChange={(on) => on ? switchOn(key, lang) : choose(you.decks.filter((other) => other !== key))}
    />
  );
  return (
    <>
      {served.map(({ key, title, terms }) => toggle(key, title, t.decks.notes[key] ?? t.decks.terms(terms)))}
      {(mine || problem) && foreign.map((key) => toggle(key, titleOf(key), t.decks.onlyHere))}
      <DialogButton kind="main" icon="plus" title={t.decks.own}>
        {(close) => <OwnWords settings={room.settings} ways={waysToAdd(close)} />}
      </DialogButton>
      <DraftMark name={NEW_LIST} text={t.myLists.newDraft} />
      <Problem text={problem} />
      {saved.map((list) => (
        <div key={list.key} class="saved-deck">
          <div>
            {toggle(list.key, list.title, noteOn(list), list.lang)}
            <DraftMark name={list.key} text={t.myLists.draft} />
          </div>
          <EditButton list={list} onChanged={takeEdit(list)} />
          <IconButton icon="save" label={t.decks.export(list.title)} onClick={() => exportList(list)} />
        </div>
      ))}
      <Printing
        check={() => client.request<Unprintable>("unprintable")}
        fetchKit={(route) => client.requestFile(route)}
      />
    </>
  );
}
