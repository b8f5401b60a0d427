// Saving all of a host's lists to one file, and reading such a file back.
import { useState } from "preact/hooks";
import { listFile, restoreLists } from "../net/lists.ts";
import { explainError, t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { downloadFetched } from "../ui/device/download.ts";
import { Problem } from "../ui/fields.tsx";
import { FileButton } from "../ui/file_button.tsx";
import { useOneAtATime } from "../ui/hooks.ts";
import { toast } from "../ui/toast.tsx";

interface Props {
  hasLists: boolean;
  onRestored(): Promise<unknown>;
}

export function Backup({ hasLists, onRestored }: Props) {
  const text = t.myLists.backup;
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const oneAtATime = useOneAtATime();

  const save = () => oneAtATime(() => downloadFetched(listFile("backup"), `${text.file}-${today()}.json`));
  const restore = async (file: File) => {
    setProblem("");
    setBusy(true);
    try {
      const { added, known } = await restoreLists(file);
      await onRestored();
      // The new lists push this part of the page out of sight, so the news is a toast.
      toast(text.restored(added.length, known));
    } catch (error) {
      setProblem(explainError(error));
    }
    setBusy(false);
  };
  return (
    <section class="stack">
      <Problem text={problem} />
      <div class="options">
        {hasLists && <Button kind="quiet" icon="save" onClick={save}>{text.save}</Button>}
        <FileButton kind="quiet" disabled={busy} onChosen={restore}>
          {busy ? text.reading : text.read}
        </FileButton>
      </div>
    </section>
  );
}

/** The local date in a form that sorts, such as 2026-12-24. Swedish writes dates that way. */
function today(): string {
  return new Date().toLocaleDateString("sv");
}
