import { Rules } from "../rules/rules.tsx";
import { t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { LanguageChoice } from "../ui/language_choice.tsx";
import { LegalLinks } from "../ui/legal_links.tsx";
import { go } from "../ui/navigation.ts";
import { Logo } from "../ui/letters/tiles.tsx";

export function RulesPage() {
  return (
    <main class="page">
      <Logo />
      <h1>{t.rules.title}</h1>
      <Rules />
      <Button kind="main" onClick={() => go(".")}>{t.toStart}</Button>
      <LanguageChoice />
      <LegalLinks />
    </main>
  );
}
