import { Die, MODES } from "../art/props.tsx";
import { t } from "../text/index.ts";
import { Example } from "./example.tsx";
import { ModeRules } from "./mode_rules.tsx";

function Points({ points }: { points: string[][] }) {
  return (
    <>
      {points.map(([lead, text]) => (
        <li key={lead}>
          <b>{lead}</b> {text}
        </li>
      ))}
    </>
  );
}

export function Rules() {
  const { rules } = t;
  return (
    <div class="rules stack">
      <Example />
      <p class="lead">{rules.goal}</p>
      <h2>{rules.printedTitle}</h2>
      <ol>
        <Points points={rules.printed} />
      </ol>
      {MODES.map((mode) => (
        <section key={mode} class="panel mode-summary">
          <Die mode={mode} />
          <h3>{t.modes[mode].name}</h3>
          <ModeRules mode={mode} />
        </section>
      ))}
      <h2>{rules.rulingsTitle}</h2>
      <ul>
        <Points points={rules.rulings} />
      </ul>
      <h2>{rules.houseTitle}</h2>
      <ul>
        <Points points={rules.house} />
      </ul>
      <h2>{t.atOnce.setting.label}</h2>
      <ul>
        <Points points={t.atOnce.rules} />
      </ul>
      <h2>{t.twists.setting.label}</h2>
      <p>{t.twists.rules}</p>
      <ul>
        <Points points={Object.values(t.twists.each).map(({ name, how }) => [`${name}.`, how])} />
      </ul>
      <h2>{t.computer.rulesTitle}</h2>
      <ul>
        <Points points={t.computer.rules} />
      </ul>
      <p class="note">{rules.independent}</p>
    </div>
  );
}
