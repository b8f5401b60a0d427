import { useLayoutEffect, useState } from "preact/hooks";
import { Backup } from "../decks/backup.tsx";
import { ListCard } from "../decks/list_card.tsx";
import { DraftMark, NEW_LIST } from "../decks/list_drafts.tsx";
import { useMyLists } from "../decks/my_lists.ts";
import { OwnWords } from "../decks/own_words.tsx";
import { LinkOffer, PrivateLink } from "../decks/private_link.tsx";
import { addList } from "../net/lists.ts";
import { ownerSecret, secretIn } from "../net/owner.ts";
import type { WordList } from "../net/protocol.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { Dialog, DialogButton } from "../ui/dialog.tsx";
import { edition } from "../ui/edition.ts";
import { Problem } from "../ui/fields.tsx";
import { LanguageChoice } from "../ui/language_choice.tsx";
import { LegalLinks } from "../ui/legal_links.tsx";
import { go } from "../ui/navigation.ts";
import { Logo } from "../ui/letters/tiles.tsx";
import { toast, toastError } from "../ui/toast.tsx";
import "../styles/lists.css";

export function ListsPage() {
  const text = t.myLists;
  const { mine, problem, reload } = useMyLists();
  const [offered, setOffered] = useState<string>();
  const offer = (secret: string) =>
    ownerSecret().then((own) => secret === own ? toast(text.link.isOwn) : setOffered(secret), toastError);

  const linked = secretIn(location.hash);
  useLayoutEffect(() => {
    if (!linked) return;
    // The secret must not stay in the address bar, which may be on a projector.
    go("lists", true);
    offer(linked);
  }, [linked]);

  const add = (list: WordList) => addList(list).then(reload);
  return (
    <main class="page">
      <Logo />
      <h1>{text.title}</h1>
      {mine && <p>{mine.lists.length ? text.howToPlay : text.none}</p>}
      <Problem text={problem} />
      {problem && <Button icon="undo" onClick={reload}>{t.retry}</Button>}
      <DialogButton kind="main" icon="plus" title={text.add}>
        {(close) => <OwnWords ways={[{ label: t.lists.save, save: (list) => add(list).then(close) }]} />}
      </DialogButton>
      <DraftMark name={NEW_LIST} text={text.newDraft} />
      {!!mine?.lists.length && (
        <ul class="stack">
          {mine.lists.map((list) => <ListCard key={list.key} list={list} onChanged={reload} />)}
        </ul>
      )}
      {mine && edition.otherDevices && (
        <section class="stack">
          <p class="note">{text.link.why}</p>
          <DialogButton icon="key" title={text.link.title}>
            {(close) => (
              <PrivateLink
                link={mine.link}
                onPasted={(secret) => {
                  close();
                  offer(secret);
                }}
              />
            )}
          </DialogButton>
        </section>
      )}
      {mine && <Backup hasLists={mine.lists.length > 0} onRestored={reload} />}
      {mine && offered && (
        <Dialog title={text.link.title} onClose={() => setOffered(undefined)}>
          <LinkOffer
            secret={offered}
            ownLists={mine.lists.length}
            onTaken={() => reload().then(() => setOffered(undefined))}
          />
        </Dialog>
      )}
      <Button kind="quiet" icon="undo" onClick={() => go(".")}>{t.toStart}</Button>
      <LanguageChoice />
      <LegalLinks />
    </main>
  );
}
