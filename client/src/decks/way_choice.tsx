// The choice of how a term gets its mode.
import { MODES } from "../art/props.tsx";
import type { Mode } from "../net/protocol.ts";
import { t } from "../text/index.ts";
import type { Way } from "./corrections.ts";

export const WAYS: Way[] = ["free", ...MODES, "dealt"];

/** `dealt` is the mode that the game has given the term, if that is known. */
export function wayName(way: Way, dealt?: Mode): string {
  if (way === "free") return t.modeChoice.free;
  if (way !== "dealt") return t.modes[way].name;
  return dealt ? t.lists.dealtMode(t.modes[dealt].name) : t.lists.anyMode;
}

interface Props {
  label: string;
  way: Way;
  dealt?: Mode;
  onChange(way: Way): void;
}

export function WayChoice({ label, way, dealt, onChange }: Props) {
  return (
    <select
      aria-label={label}
      value={way}
      onChange={(event) => onChange(event.currentTarget.value as Way)}
    >
      {WAYS.map((each) => (
        <option key={each} value={each}>{wayName(each, way === "dealt" ? dealt : undefined)}</option>
      ))}
    </select>
  );
}
