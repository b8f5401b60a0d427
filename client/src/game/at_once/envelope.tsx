import { INK } from "../../art/features.tsx";

/** A sealed attempt. Its seal has the colour of the team that it stands in. */
export function Envelope({ label }: { label?: string }) {
  return (
    <svg
      class="envelope"
      viewBox="0 0 60 44"
      role="img"
      aria-label={label}
      aria-hidden={!label}
      stroke={INK}
      stroke-width="2.5"
      stroke-linejoin="round"
    >
      <rect x="2" y="2" width="56" height="40" rx="5" fill="#fffdf8" />
      <path d="M4 40l19-19M56 40L37 21" fill="none" />
      <path d="M4 3.5h52L30 27z" fill="#fff3d1" />
      <circle class="seal" cx="30" cy="25" r="7" />
    </svg>
  );
}
