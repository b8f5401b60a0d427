// The mascots' heads. Each has an outline of its own, so colour is never needed to tell them apart:
// a triangle, a circle, a square, a diamond, and six corners for the computer.
import { CREAM, Eyes, INK, type Mood, Mouth } from "./features.tsx";

export interface FaceProps {
  mood?: Mood;
}

export function Fox({ mood }: FaceProps) {
  const earsDown = mood === "sulk";
  return (
    <>
      <path
        d={earsDown
          ? "M-4 22Q3 8 21 15q11-4 22 0Q61 8 68 22l-9 2 1 6-28 30L4 30l1-6z"
          : "M6 4l17 12h18L58 4l2 26L32 60 4 30z"}
      />
      <path d="M4 30q21 0 28 26Q39 30 60 30L32 60z" fill={CREAM} />
      <path
        d={earsDown ? "M4 19q4-4 9-2zM60 19q-4-4-9-2z" : "M11 13l6 5-7 4zM53 13l-6 5 7 4z"}
        fill={INK}
        stroke-width="1.5"
      />
      {mood && <path d="M15 41q17-11 34 0L32 60z" fill={CREAM} stroke-width="2" />}
      <Eyes mood={mood} y={mood ? 27 : 29} apart={10} />
      <circle cx="32" cy={mood ? 37 : 55} r="3.5" fill={INK} stroke-width={mood ? 0 : 3} />
      {mood && <Mouth mood={mood} y={45.5} size={0.85} />}
    </>
  );
}

const SPOUTS = {
  calm: "M27 13Q26 4 18 5M27 13q1-9 9-8",
  cheer: "M27 13Q25-2 13 3M27 13Q29-2 41 3M27 13V-3",
  sulk: "M27 13q-2-6-8-2",
  fret: "M24 8l-2-4M31 8l2-4",
};

export function Whale({ mood }: FaceProps) {
  return (
    <>
      <path d={SPOUTS[mood ?? "calm"]} fill="none" stroke="currentColor" stroke-width="4" />
      <path
        d="M46 52q15-4 12-23 6-3 5-12-6 1-7 5-3-4-9-3 0 8 5 10 0 5-4 6z"
        transform={mood === "sulk" ? "rotate(38 46 46)" : undefined}
      />
      <circle cx="27" cy="37" r="24" />
      <path d="M4.5 45q22.5 9 45 0a24 24 0 0 1-45 0z" fill={CREAM} />
      {mood
        ? <Mouth mood={mood} x={27} y={41} />
        : <path d="M21.5 39q5.5 5 11 0" fill="none" stroke-width="2.5" />}
      <Eyes mood={mood} x={27} y={mood ? 31 : 33} apart={11} />
    </>
  );
}

export function Frog({ mood }: FaceProps) {
  return (
    <>
      <rect x="6" y="15" width="52" height="44" rx="9" />
      <circle cx="18" cy="16" r="10" fill={CREAM} />
      <circle cx="46" cy="16" r="10" fill={CREAM} />
      <Eyes mood={mood} y={16} apart={13.5} size={1.2} />
      {mood
        ? <Mouth mood={mood} y={42} size={1.8} />
        : <path d="M17 39q15 4 30 0-3 12-15 12T17 39z" fill="#ffb3b0" />}
      <path d="M29 32h.1M35 32h.1" />
    </>
  );
}

export function Owl({ mood }: FaceProps) {
  const beakOpen = mood === "cheer" || mood === "fret";
  return (
    <>
      <path d={mood === "sulk" ? "M21 14L5 16l8 7M43 14l16 2-8 7" : "M20 15L11 7l2 15M44 15l9-8-2 15"} />
      <path d="M32 2l30 30-30 30L2 32z" />
      <circle cx="22.5" cy="29" r="9.5" fill={CREAM} />
      <circle cx="41.5" cy="29" r="9.5" fill={CREAM} />
      <Eyes mood={mood} y={29} apart={9} size={1.2} />
      {beakOpen && <path d="M26 41h12l-6 13z" fill={mood === "cheer" ? "#ff8f8f" : INK} stroke-width="2" />}
      <path
        d={beakOpen ? "M25.5 40L32 36l6.5 4-6.5 5z" : "M27.5 38h9L32 47z"}
        fill="#ffc53d"
        stroke-width="2"
      />
    </>
  );
}

/** The raccoon's hat in each mood: he lifts it, hides under it, or feels it slip. */
const HATS = {
  calm: "rotate(-8 32 18)",
  cheer: "translate(2 -9) rotate(14 32 18)",
  sulk: "translate(0 6)",
  fret: "translate(-4 -1) rotate(-22 32 18)",
};

export function Raccoon({ mood }: FaceProps) {
  return (
    <>
      <path d="M9 29Q2 16 7 10q10 0 15 9zM55 29q7-13 2-19-10 0-15 9z" fill={CREAM} />
      <path d="M17 18h30l15 23-19 20H21L2 41z" />
      <path
        d="M7 40q5-13 16-11l9 3 9-3q11-2 16 11-9 8-18 4l-7-4-7 4q-9 4-18-4z"
        fill={INK}
        stroke-width="2"
      />
      <path d="M32 41q11 5 11 13l-3 7H24l-3-7q0-8 11-13z" fill={CREAM} stroke-width="2" />
      <path
        d={mood
          ? "M16 37a5.5 5.5 0 1 1 0 .1M37 37a5.5 5.5 0 1 1 0 .1"
          : "M15 35h12a6 6 0 0 1-12 0zM37 34l12-1.5a6 6 0 1 1-12 1.5z"}
        fill={CREAM}
        stroke="none"
      />
      <Eyes mood={mood} y={37} apart={10.3} size={0.82} />
      <path d="M29 47h6l-3 3z" fill={INK} />
      {mood
        ? <Mouth mood={mood} y={55} size={0.8} />
        : <path d="M27 54.5q6 3 11-2" fill="none" stroke-width="2" />}
      <g transform={HATS[mood ?? "calm"]} fill="#5c5165">
        <path d="M20 18q0-15 12-15t12 15z" />
        <path d="M21.5 14.5h21" stroke="#ffc53d" stroke-linecap="butt" />
        <path d="M14 18q18 4 36 0" fill="none" stroke-width="4" />
      </g>
    </>
  );
}
