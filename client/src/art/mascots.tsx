// The teams' mascots, and the computer's: a raccoon in a bowler hat.
import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import { type FaceProps, Fox, Frog, Owl, Raccoon, Whale } from "./faces.tsx";
import { GESTURES, INK, type Mood, RaisedArms } from "./features.tsx";

export type { Mood };

export interface Look {
  Face: ComponentType<FaceProps>;
  color: string;
}

/** One look for each team of players, in the order of the teams. */
export const PLAYER_LOOKS: Look[] = [
  { Face: Fox, color: "#f0703c" },
  { Face: Whale, color: "#4d9bf0" },
  { Face: Frog, color: "#5cb85f" },
  { Face: Owl, color: "#a97be8" },
];
export const COMPUTER_LOOK: Look = { Face: Raccoon, color: "#9aa7b4" };

/** A room provides the looks of its own teams. Outside a room, every team is one of players. */
export const TeamLooks = createContext(PLAYER_LOOKS);

export function Mascot({ team, mood }: { team: number; mood?: Mood }) {
  const looks = useContext(TeamLooks);
  return <Figure {...looks[team]} mood={mood} />;
}

export function ComputerMascot({ mood }: { mood?: Mood }) {
  return <Figure {...COMPUTER_LOOK} mood={mood} />;
}

function Figure({ Face, color, mood }: Look & { mood?: Mood }) {
  return (
    <svg
      class="mascot"
      data-mood={mood}
      viewBox="0 0 64 64"
      aria-hidden="true"
      style={{ color }}
      fill={color}
      stroke={INK}
      stroke-width="3"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      {mood === "cheer" && <RaisedArms />}
      <Face mood={mood} />
      {mood && GESTURES[mood]}
    </svg>
  );
}
