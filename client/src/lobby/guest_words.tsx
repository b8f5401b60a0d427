// The terms that guests add in the lobby, and the list in which a teacher checks them.
import { type GuestWordView, MAX_TERM_LENGTH, MAX_WORDS_PER_GUEST, type OwnSeat } from "../net/protocol.ts";
import { findOffer, useClient } from "../room/client.ts";
import { keepingProposal } from "../room/setups.ts";
import { t } from "../text/index.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { classes } from "../ui/classes.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { Switch } from "../ui/fields.tsx";
import { LineForm } from "../ui/line_form.tsx";
import { TermText } from "../ui/letters/term_text.tsx";

export function GuestWordsSwitch() {
  const client = useClient();
  return (
    <Switch
      label={t.guestWords.allow}
      note={t.guestWords.allowNote(MAX_WORDS_PER_GUEST)}
      on={client.room.settings.guest_words}
      onChange={(on) => client.configure(keepingProposal(client.room, { guest_words: on }))}
    />
  );
}

/** A teacher's screen may be a projector, so the terms are behind a button. */
export function GuestWordsReview() {
  const client = useClient();
  if (!client.deviceMay("strike_word")) return null;
  return (
    <DialogButton kind="quiet" icon="eye" title={t.guestWords.allow} label={t.guestWords.review}>
      {() => (
        <>
          <p>{t.guestWords.count(client.room.guest_words)}</p>
          <EveryonesWords />
        </>
      )}
    </DialogButton>
  );
}

function EveryonesWords() {
  const client = useClient();
  return (
    <>
      <p class="note">{t.guestWords.reviewNote}</p>
      <ul class="guest-words">
        {client.you.guest_words.map((word) => (
          <li key={word.id}>
            <Word word={word} note={client.nameOf(word.seat)} />
            <IconButton
              icon={word.struck ? "undo" : "bin"}
              label={word.struck ? t.guestWords.restore(word.text) : t.guestWords.strike(word.text)}
              onClick={() => client.act({ type: "strike_word", word: word.id, struck: !word.struck })}
            />
          </li>
        ))}
      </ul>
    </>
  );
}

/** The terms of the players at this device. Where several share it, each opens their own by their name. */
export function OwnGuestWords() {
  const client = useClient();
  const { seats } = client.you;
  if (!client.room.settings.guest_words || !seats.length) return null;
  return (
    <section class="panel stack own-words">
      <h2>{client.shared ? t.guestWords.titleShared : t.guestWords.title}</h2>
      {client.shared
        ? <div class="options">{seats.map((seat) => <WordsBehindName key={seat.id} seat={seat} />)}</div>
        : <WordsOf seat={seats[0]} />}
    </section>
  );
}

/** The same behind a button, for a host whose screen is taken up by the invitation. */
export function OwnGuestWordsButton() {
  const { room, you } = useClient();
  if (!room.settings.guest_words || !you.seats.length) return null;
  return (
    <DialogButton kind="quiet" icon="cards" title={t.guestWords.allow} label={t.guestWords.field}>
      {() => <OwnGuestWords />}
    </DialogButton>
  );
}

function WordsBehindName({ seat }: { seat: OwnSeat }) {
  const name = useClient().nameOf(seat.id);
  return (
    <DialogButton team={seat.team} title={t.guestWords.onlyFor(name)} label={name}>
      {(close) => (
        <>
          <WordsOf seat={seat} />
          <Button onClick={close}>{t.done}</Button>
        </>
      )}
    </DialogButton>
  );
}

function WordsOf({ seat }: { seat: OwnSeat }) {
  const client = useClient();
  const words = client.you.guest_words.filter((word) => word.seat === seat.id);
  const inClass = client.customs.hasTeacher;
  const removable = findOffer(seat.offers, "withdraw_word")?.choices ?? [];
  const full = words.length >= MAX_WORDS_PER_GUEST;
  return (
    <>
      <p class="note">
        {t.guestWords.invitation(MAX_WORDS_PER_GUEST)} {inClass ? t.guestWords.inClass : t.guestWords.secret}
      </p>
      {findOffer(seat.offers, "add_word")
        ? (
          <LineForm
            label={t.guestWords.field}
            draft={`${client.room.code}/guest-word/${seat.id}`}
            maxLength={MAX_TERM_LENGTH}
            send={(text) => client.send({ type: "add_word", text }, seat)}
          />
        )
        : <p class="hint" role="status">{full ? t.guestWords.full : t.guestWords.closed}</p>}
      {words.length > 0 && (
        <ul class="guest-words">
          {words.map((word) => (
            <li key={word.id}>
              <Word word={word} note={word.struck ? t.guestWords.struck : undefined} />
              {removable.includes(word.id) && (
                <IconButton
                  icon="bin"
                  label={t.guestWords.withdraw(word.text)}
                  onClick={() => client.act({ type: "withdraw_word", word: word.id }, seat)}
                />
              )}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function Word({ word, note }: { word: GuestWordView; note?: string }) {
  return (
    <span>
      <b class={classes(word.struck && "struck")} lang={useClient().room.settings.lang}>
        <TermText term={word} />
      </b>
      {note && <small>{note}</small>}
    </span>
  );
}
