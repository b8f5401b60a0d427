// The race, letter by letter. Each line ends in its team's mascot and has its own dashes.
import { INK } from "../art/features.tsx";
import { Mascot } from "../art/mascots.tsx";
import { type Race, WORD_LENGTH } from "../net/protocol.ts";
import { useClient } from "../room/client.ts";
import { t } from "../text/index.ts";

const WIDTH = 480;
const HEIGHT = 250;
export const CHART_ASPECT = WIDTH / HEIGHT;
const LEFT = 26;
const RIGHT = 60;
const TOP = 18;
const BOTTOM = 42;
const MOST_TURN_LABELS = 8;
const LETTER_LABELS = [0, 2, 4, 6, 8];
// Teams that are level lie this far apart instead of hiding each other.
const LINES_APART = 3.5;
const MASCOTS_APART = 9;

const MASCOT_SIDE = 25;
const MASCOT_MARGIN = 8;
const MASCOT_RAISED = 13;

const DASHES = ["", "10 6", "1 7", "14 6 1 6"];

export function Chart({ races }: { races: Race[] }) {
  const client = useClient();
  const turns = Math.max(1, races[0].found.length - 1);
  const step = Math.ceil(turns / MOST_TURN_LABELS);
  const x = (turn: number) => LEFT + turn / turns * (WIDTH - LEFT - RIGHT);
  const y = (letters: number) => HEIGHT - BOTTOM - letters / WORD_LENGTH * (HEIGHT - TOP - BOTTOM);
  const totals = races.map(({ found }) => found[found.length - 1]);
  return (
    <svg
      class="chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={totals.map((total, team) => `${client.team(team).name}: ${t.sheet.found(total)}`).join(
        ". ",
      )}
      font-family="Fredoka, sans-serif"
      font-size="14"
      text-anchor="middle"
      fill="currentColor"
    >
      {LETTER_LABELS.map((letters) => (
        <g key={letters}>
          <path d={`M${LEFT} ${y(letters)}H${x(turns)}`} stroke="currentColor" opacity="0.2" />
          <text x="10" y={y(letters) + 5}>{letters}</text>
        </g>
      ))}
      {Array.from(
        { length: Math.floor(turns / step) + 1 },
        (_, n) => <text key={n} x={x(n * step)} y={HEIGHT - BOTTOM + 21}>{n * step}</text>,
      )}
      <text x={x(turns / 2)} y={HEIGHT - 4}>{t.recap.turn}</text>
      {races.map(({ found, deducible }, team) => {
        const shift = LINES_APART * (team - (races.length - 1) / 2);
        const steps = found.map((count, turn) => `H${x(turn)}V${y(count) + shift}`);
        const level = totals.slice(0, team).filter((total) => total === totals[team]).length;
        return (
          <g key={team}>
            <path
              d={`M${x(0)} ${y(0) + shift}${steps.join("")}`}
              fill="none"
              stroke={client.team(team).look.color}
              stroke-width="4"
              stroke-linecap="round"
              stroke-linejoin="round"
              stroke-dasharray={DASHES[team]}
            />
            {deducible !== null && (
              <circle
                cx={x(deducible)}
                cy={y(found[deducible]) + shift}
                r="7"
                fill="#ffc53d"
                stroke={INK}
                stroke-width="2.5"
              />
            )}
            <svg
              x={x(turns) + MASCOT_MARGIN + MASCOTS_APART * level}
              y={y(totals[team]) - MASCOT_RAISED}
              width={MASCOT_SIDE}
              height={MASCOT_SIDE}
            >
              <Mascot team={team} />
            </svg>
          </g>
        );
      })}
    </svg>
  );
}
