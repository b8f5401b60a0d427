// Components whose code and styles are not in the first load.
import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { retryDelay } from "../net/backoff.ts";
import { NeedsReload, ownVersion, prepare } from "../net/files.ts";
import { loadAllTexts, t } from "../text/index.ts";
import { Button } from "./buttons.tsx";
import { useRefresh } from "./hooks.ts";
import { checkVersion, reloadForMissingPart } from "./reloading.ts";
import { sleep, useTimeout } from "./timers.ts";

interface Options {
  /** No game needs it, so it is not fetched ahead. */
  rare?: boolean;
  /** Nothing stands in its place while it is missing. */
  silent?: boolean;
}

/** A shorter wait is not worth a word. */
const PATIENCE_MS = 600;

const loadsForAGame: (() => void)[] = [];
let fetchingAhead = false;

/** Fetches all that a game may need, so that neither a lost connection nor an upgrade can stall one. */
export function fetchAhead() {
  fetchingAhead = true;
  for (const load of loadsForAGame) load();
}

/** Any part may need them. They come before it, so that its own style sheets follow these in the cascade. */
async function loadAllTextsAndStyles() {
  const styles = prepare(`all-styles.${ownVersion()}.css`);
  // Only the texts can tell a missing file from a lost connection, so their failure is the one to report.
  styles.catch(() => {});
  await loadAllTexts();
  await styles;
}

/** Tries until the part is there. Gives null if only a reload can bring it. */
async function keepTrying<Module>(load: () => Promise<Module>): Promise<Module | null> {
  for (let failures = 0;; failures++) {
    try {
      await loadAllTextsAndStyles();
      return await load();
    } catch (error) {
      if (error instanceof NeedsReload) return null;
      await sleep(retryDelay(failures, false));
    }
  }
}

/** Stands for a file's exported component: `const Menu = lazy(() => import("./menu.tsx"), "Menu")`. */
export function lazy<Name extends string, Module extends Record<Name, FunctionComponent<never>>>(
  load: () => Promise<Module>,
  name: Name,
  { rare, silent }: Options = {},
): Module[Name] {
  let outcome: Module | null | undefined;
  let loading: Promise<void> | undefined;
  const startLoading = () =>
    loading ??= keepTrying(load).then((module) => {
      outcome = module;
      if (!module) checkVersion();
    });
  if (!rare) loadsForAGame.push(startLoading);
  if (!rare && fetchingAhead) startLoading();

  function Lazy(props: object) {
    const refresh = useRefresh();
    const shown = outcome;
    useEffect(() => {
      if (shown === undefined) startLoading().then(refresh);
      if (shown === null) reloadForMissingPart();
    }, [shown]);
    if (!shown) return silent ? null : <Missing forGood={shown === null} />;
    const Component = shown[name] as unknown as FunctionComponent;
    return <Component {...props} />;
  }
  return Lazy as FunctionComponent<never> as Module[Name];
}

function Missing({ forGood }: { forGood: boolean }) {
  const [isLate, setLate] = useState(false);
  useTimeout(() => setLate(true), PATIENCE_MS, []);
  if (!isLate) return null;
  return (
    <div class="stack missing">
      <p class="note" role="status">{t.loading}</p>
      {forGood && <Button icon="undo" onClick={() => location.reload()}>{t.retry}</Button>}
    </div>
  );
}
