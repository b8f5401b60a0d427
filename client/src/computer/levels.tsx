// The computer's card in the lobby.
import type { ComputerView } from "../net/protocol.ts";
import { useClient } from "../room/client.ts";
import { t } from "../text/index.ts";
import { Choice } from "../ui/fields.tsx";
import { RecordAgainst } from "./record.tsx";
import { Speech } from "./speech.tsx";

type Level = ComputerView["level"];

const LEVELS: Level[] = ["easy", "normal", "hard"];
export const FIRST_LEVEL: Level = "normal";

/** The computer introduces itself, and the host picks its level. */
export function Levels() {
  const client = useClient();
  const level = client.room.settings.computer ?? FIRST_LEVEL;
  const { levels } = t.computer;
  return (
    <div class="levels">
      <Speech faceless>
        {levels[level].line}
        <RecordAgainst level={level} />
      </Speech>
      {client.deviceMay("configure")
        ? (
          <Choice
            label={t.computer.level}
            value={level}
            options={LEVELS.map((each) => [each, levels[each].name])}
            onChange={(computer) => client.configure({ computer })}
          />
        )
        : <b>{levels[level].name}</b>}
    </div>
  );
}
