// The computer's card in the lobby, and the choice of its level.
import type { ComputerView } from "../net/protocol.ts";
import { useClient } from "../room/client.ts";
import { t } from "../text/index.ts";
import { Choice } from "../ui/fields.tsx";
import { RecordAgainst } from "./record.tsx";
import { Speech } from "./speech.tsx";

type Level = ComputerView["level"];

const LEVELS: Level[] = ["easy", "normal", "hard"];
export const FIRST_LEVEL: Level = "normal";

/** The computer introduces itself. */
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
      <b>{levels[level].name}</b>
    </div>
  );
}

export function LevelChoice() {
  const client = useClient();
  return (
    <Choice
      label={t.computer.level}
      value={client.room.settings.computer}
      options={LEVELS.map((level) => [
        level,
        <span key={level}>
          {t.computer.levels[level].name}
          <RecordAgainst level={level} />
        </span>,
      ])}
      onChange={(computer) => client.configure({ computer })}
    />
  );
}
