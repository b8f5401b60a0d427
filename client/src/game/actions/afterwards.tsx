// What there is to do once the game is over.
import { PlayedTermsButton } from "../../recap/played_terms.tsx";
import { RecapButton } from "../../recap/recap.tsx";
import { useClient } from "../../room/client.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/buttons.tsx";

export function Afterwards() {
  const client = useClient();
  const mayStart = client.deviceMay("start");
  return (
    <>
      {!mayStart && !client.screen && <p class="hint">{t.end.whoGoesOn(client.hostName)}</p>}
      <div class="options">
        <RecapButton />
        {(!client.screen || client.you.host) && <PlayedTermsButton />}
        {mayStart && (
          <>
            <Button icon="people" onClick={() => client.act({ type: "to_lobby" })}>{t.end.lobby}</Button>
            <Button kind="main" icon="shuffle" onClick={() => client.act({ type: "start" })}>
              {t.end.rematch}
            </Button>
          </>
        )}
      </div>
    </>
  );
}
