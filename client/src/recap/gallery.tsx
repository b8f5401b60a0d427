import { useState } from "preact/hooks";
import { Replay } from "../ink/replay.tsx";
import { t } from "../text/index.ts";
import { shrinkToFit } from "../ui/fit.ts";
import type { Exhibit } from "./story.ts";
import "../styles/recap.css";

const PIXELS = 500;
const REPLAY_MS = 4000;

/** A tap replays a drawing. With `playing`, all of them do so as they appear. */
export function Gallery({ exhibits, playing = false }: { exhibits: Exhibit[]; playing?: boolean }) {
  const [replay, setReplay] = useState<{ index: number }>();
  return (
    <div class="gallery">
      {exhibits.map((exhibit, index) => (
        <GalleryPicture
          key={index}
          exhibit={exhibit}
          replay={replay?.index === index ? replay : playing}
          onClick={() => setReplay({ index })}
        />
      ))}
    </div>
  );
}

/** Each new `replay` object draws the picture again from its first stroke. */
function GalleryPicture(
  { exhibit: { term, artist, picture }, replay, onClick }: {
    exhibit: Exhibit;
    replay: object | boolean;
    onClick(): void;
  },
) {
  return (
    <figure>
      <button type="button" aria-label={t.recap.replay(term)} onClick={onClick}>
        <Replay picture={picture} ms={replay ? REPLAY_MS : 0} pixels={PIXELS} take={replay} />
      </button>
      <figcaption style={shrinkToFit(term)}>
        <b>{term}</b> <small>{artist}</small>
      </figcaption>
    </figure>
  );
}
