// A field for an eight-letter word, with the tiles that it spells.
import { WORD_LENGTH } from "../../net/protocol.ts";
import { useClient } from "../../room/client.ts";
import { t } from "../../text/index.ts";
import { TextField } from "../../ui/fields.tsx";
import { spell } from "../../ui/letters/spelling.ts";
import { Tiles } from "../../ui/letters/tiles.tsx";

const MOST_TILES = 12;

const MOST_CHARACTERS = 24;

export function WordField(
  { label, text, onChange }: { label: string; text: string; onChange(text: string): void },
) {
  const { lang } = useClient().room.settings;
  const letters = spell(text, lang);
  return (
    <>
      <Tiles
        letters={letters.slice(0, MOST_TILES)}
        look={letters.length > WORD_LENGTH ? "wrong" : undefined}
      />
      <TextField
        inline
        required
        label={label}
        value={text}
        maxLength={MOST_CHARACTERS}
        verbatim
        onChange={onChange}
      />
      <p class="note">{t.word.count(letters.length)} {t.languages.spelling[lang]}</p>
    </>
  );
}
