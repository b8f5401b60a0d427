import { go } from "../navigation.ts";
import { Die } from "../art/props.tsx";
import { ModeRules } from "../game/mode_rules.tsx";
import { t } from "../text/index.ts";
import { LanguageChoice } from "../text/language_choice.tsx";
import { Button } from "../ui/buttons.tsx";
import { Logo } from "../ui/tiles.tsx";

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
      <p class="lead">{rules.goal}</p>
      <h2>{rules.printedTitle}</h2>
      <ol>
        <Points points={rules.printed} />
      </ol>
      {(["draw", "explain", "mime"] as const).map((mode) => (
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
      <p class="note">{rules.independent}</p>
    </div>
  );
}

export function RulesPage() {
  return (
    <main class="page">
      <Logo />
      <h1>{t.rules.title}</h1>
      <Rules />
      <Button kind="main" onClick={() => go(".")}>{t.toStart}</Button>
      <LanguageChoice />
    </main>
  );
}
