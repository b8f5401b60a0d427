// Downloading the printed game.
import { useState } from "preact/hooks";
import type { Unprintable } from "../net/protocol.ts";
import { lang, t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { downloadFetched } from "../ui/device/download.ts";
import { edition } from "../ui/edition.ts";

interface Props {
  check(): Promise<Unprintable>;
  fetchKit(route: string): Promise<Blob>;
}

export function Printing({ check, fetchKit }: Props) {
  const [printing, setPrinting] = useState(false);
  const [unprintable, setUnprintable] = useState<Unprintable>();
  const print = async (paper: string) => {
    setPrinting(true);
    // If this fails, so does the download, which says why.
    setUnprintable(await check().catch(() => undefined));
    await downloadFetched(fetchKit(`kit.pdf?paper=${paper}&texts=${lang}`), `codewort-${paper}.pdf`);
    setPrinting(false);
  };
  if (!edition.prints) return null;
  return (
    <>
      <h3>{t.decks.print}</h3>
      <p class="note">{t.decks.printNote}</p>
      <div class="options">
        <Button icon="save" disabled={printing} onClick={() => print("a4")}>PDF, A4</Button>
        <Button icon="save" disabled={printing} onClick={() => print("letter")}>PDF, Letter</Button>
      </div>
      {!!unprintable?.count && (
        <p class="warning" role="status">{t.decks.unprintable(unprintable.count, unprintable.examples)}</p>
      )}
    </>
  );
}
