// Putting the game on the home screen.
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { useRefresh } from "../ui/hooks.ts";
import { pocketTexts } from "./texts.ts";

const OFFERED = "beforeinstallprompt";

/** Chromium makes this offer once, perhaps before the start page is shown. It can be used once. */
let offer: (Event & { prompt?(): void }) | null = null;
addEventListener(OFFERED, (event) => offer = event);

export function InstallButton() {
  const text = pocketTexts().install;
  const refresh = useRefresh();
  useLayoutEffect(() => {
    addEventListener(OFFERED, refresh);
    return () => removeEventListener(OFFERED, refresh);
  }, []);
  const accept = () => {
    offer?.prompt?.();
    offer = null;
    refresh();
  };
  if (!isInAppleTab()) return offer && <Button icon="save" onClick={accept}>{text.title}</Button>;
  return (
    <DialogButton icon="save" title={text.title}>
      {() => (
        <>
          <p>{text.why}</p>
          <ol class="install-steps">{text.steps.map((step) => <li key={step}>{step}</li>)}</ol>
          <p class="note">{text.ownStorage}</p>
        </>
      )}
    </DialogButton>
  );
}

/** Only Apple's browsers have `standalone`, which is true on the home screen. A Mac has no touch screen. */
function isInAppleTab(): boolean {
  return "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
}
