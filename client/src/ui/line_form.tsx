import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_TEXT_LENGTH, type Refusal } from "../net/protocol.ts";
import { explain, t } from "../text/index.ts";
import { Button, IconButton } from "./buttons.tsx";
import { useDraft } from "./drafts.ts";
import { Form, TextField } from "./fields.tsx";

interface Props {
  label: string;
  /** The key under which an unsent line is kept. */
  draft: string;
  focus?: boolean;
  maxLength?: number;
  /** With `overrule`, the writer insists on a line that was refused as doubtful. */
  send(text: string, overrule: boolean): Promise<Refusal | null>;
}

/** A line to send. One that is refused comes back into the field. */
export function LineForm({ label, draft, focus, maxLength = MAX_TEXT_LENGTH, send }: Props) {
  const [text, setText] = useDraft(draft, "");
  const [held, setHeld] = useState<{ line: string; refusal: Refusal }>();
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (focus && !isWriting()) element.current?.querySelector("input")?.focus();
  }, []);
  useLayoutEffect(() => {
    // On a phone, the refusal pushes the field below the fold.
    if (held) element.current?.scrollIntoView({ block: "nearest" });
  }, [held]);
  const submit = async (overrule: boolean) => {
    setText("");
    if (overrule) {
      // The button goes, and the next line can be typed at once.
      setHeld(undefined);
      element.current?.querySelector("input")?.focus();
    }
    const refusal = await send(text, overrule);
    setHeld(refusal ? { line: text, refusal } : undefined);
    if (refusal) setText((next) => next || text);
  };
  const change = (next: string) => {
    setText(next);
    setHeld(undefined);
  };
  // A refusal can arrive when the next line is already being typed, and that line has not been checked.
  const mayOverrule = held?.refusal.reason === "doubtful_clue" && held.line === text;
  return (
    <div class="stack line-form" ref={element}>
      {held && <HeldBack {...held} />}
      {mayOverrule && <Button icon="send" onClick={() => submit(true)}>{t.typing.sendAnyway}</Button>}
      <Form class="entry" onSubmit={() => submit(false)}>
        <TextField
          inline
          required
          label={label}
          value={text}
          maxLength={maxLength}
          enterkeyhint="send"
          onChange={change}
        />
        <IconButton icon="send" label={t.typing.send} />
      </Form>
    </div>
  );
}

/** A field with text in it keeps the focus, or the rest of a private chat line would become a public guess. */
function isWriting(): boolean {
  const field = document.activeElement;
  return field instanceof HTMLInputElement && field.value !== "";
}

function HeldBack({ line, refusal }: { line: string; refusal: Refusal }) {
  const doubtful = refusal.reason === "doubtful_clue";
  const words = doubtful || refusal.reason === "gives_term_away" ? refusal.detail.split(" ") : [];
  const marked = line.split(/(\s+)/).map((word, index) =>
    words.some((found) => word.includes(found)) ? <mark key={index}>{word}</mark> : word
  );
  return (
    <p class={doubtful ? "warning" : "problem"} role="alert">
      {explain(refusal)} {words.length > 0 && <q>{marked}</q>}
    </p>
  );
}
