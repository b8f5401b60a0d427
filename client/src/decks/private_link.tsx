// Taking one's lists to another device, or to another address of the same server.
import { useState } from "preact/hooks";
import { listFile, listsOf } from "../net/lists.ts";
import { secretIn } from "../net/owner.ts";
import { explainError, t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { CopyField } from "../ui/copy_field.tsx";
import { Form, Problem, TextField, useProblem } from "../ui/fields.tsx";
import { useLoaded, useOneAtATime } from "../ui/hooks.ts";
import { usePicture } from "../ui/picture.ts";
import { takeSecret } from "./my_lists.ts";

const TITLES_SHOWN = 5;

export function PrivateLink({ link, onPasted }: { link: string; onPasted(secret: string): void }) {
  const text = t.myLists.link;
  const [pasted, setPasted] = useState("");
  const [problem, setProblem] = useProblem(pasted);
  const qr = usePicture(() => listFile("link.svg"), [link]);
  const use = () => {
    const secret = secretIn(pasted);
    if (secret) onPasted(secret);
    else setProblem(text.isNone);
  };
  return (
    <>
      <p>{text.how}</p>
      <div class="private-qr">{qr && <img class="qr" src={qr} alt={text.qr} />}</div>
      <CopyField label={text.title} text={link} />
      <p class="warning">{text.keepSecret}</p>
      <h3>{text.haveOne}</h3>
      <p class="note">{text.oldAddress}</p>
      <Form class="entry" onSubmit={use}>
        <TextField inline required verbatim label={text.paste} value={pasted} onChange={setPasted} />
        <Button>{text.use}</Button>
      </Form>
      <Problem text={problem} />
    </>
  );
}

interface OfferProps {
  secret: string;
  ownLists: number;
  onTaken(): unknown;
}

/**
 * Asks before a private link is accepted, because whoever made it will see every list that this browser saves
 * from now on.
 */
export function LinkOffer({ secret, ownLists, onTaken }: OfferProps) {
  const text = t.myLists.link;
  const [problem, setProblem] = useState("");
  const oneAtATime = useOneAtATime();
  const lists = useLoaded(() => listsOf(secret), [secret])?.lists;
  if (!lists) return <p class="note">{t.loading}</p>;

  const take = () =>
    oneAtATime(() => takeSecret(secret).then(onTaken, (error) => setProblem(explainError(error))));
  return (
    <>
      <p class="lead">{lists.length ? text.leadsTo(lists.length) : text.leadsToNone}</p>
      <ul>
        {lists.slice(0, TITLES_SHOWN).map(({ key, title }) => <li key={key}>{title}</li>)}
        {lists.length > TITLES_SHOWN && <li>…</li>}
      </ul>
      {ownLists > 0 && <p>{text.takesAlong(ownLists)}</p>}
      <p class="warning">{text.onlyYours}</p>
      <Problem text={problem} />
      <Button kind="main" onClick={take}>{text.take}</Button>
    </>
  );
}
