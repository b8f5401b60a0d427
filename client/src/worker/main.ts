// The engine's worker. It starts Python, and carries messages between the page and `codewort.pocket.bridge`.
import { download, files } from "./files.ts";
import { EngineFailure, type FromWorker, type StartFailure, type ToWorker } from "./messages.ts";
import { install, loadPython, type Python } from "./python.ts";
import { Shelf } from "./shelf.ts";

/** What the worker calls in Python. */
interface Bridge {
  answer(
    method: string,
    path: string,
    token: string,
    body: ArrayBuffer,
  ): Promise<[status: number, contentType: string, body: Uint8Array<ArrayBuffer>]>;
  open(line: number, path: string): void;
  say(line: number, text: string): void;
  close(line: number): void;
}

/** What Python calls in the worker. */
type Host = ReturnType<typeof hostFor>;
type StartBridge = (host: Host) => Promise<Bridge | StartFailure>;

function tell(message: FromWorker) {
  postMessage(message);
}

function tellFailure(error: unknown) {
  tell({
    type: "failed",
    reason: error instanceof EngineFailure ? error.reason : "crashed",
    detail: `${error}`,
  });
}

function hostFor(site: string, python: Python, shelf: Shelf, stored: Uint8Array[]) {
  return {
    site,
    // The file is handed over and not kept, since it can be large.
    read: () => stored.pop(),
    write: (offsets: number[], pages: Uint8Array) => shelf.write(offsets, pages),
    dictionary: (lang: string) => download(files.dictionaries[lang]),
    installWorkbookReader: async () => install(python, await download(files.workbookReader)),
    deliver: (line: number, text: string) => tell({ type: "said", line, text }),
    hangUp: (line: number) => tell({ type: "closed", line }),
  };
}

async function pass(bridge: Bridge, message: ToWorker) {
  switch (message.type) {
    case "request": {
      const { id, method, path, token } = message;
      const [status, contentType, body] = await bridge.answer(method, path, token, message.body);
      return tell({ type: "answer", id, status, contentType, body });
    }
    case "open":
      return bridge.open(message.line, message.path);
    case "say":
      return bridge.say(message.line, message.text);
    case "close":
      return bridge.close(message.line);
  }
}

async function start(site: string, entryOf: (python: Python) => StartBridge) {
  // Two sites on one host may be of different versions, so each has its own database.
  const name = `codewort:${new URL(site).pathname}`;
  const shelf = new Shelf(name, (trouble) => tell({ type: "trouble", trouble }));
  const [python, ...stored] = await Promise.all([loadPython(), shelf.read()]);
  const bridge = await entryOf(python)(hostFor(site, python, shelf, stored));
  if (typeof bridge === "string") throw new EngineFailure(bridge, "The database could not be opened.");
  onmessage = ({ data }) => pass(bridge, data);
  tell({ type: "ready" });
}

/** A test's own worker calls this again, to start the engine with its clock and its chance. */
export function awaitStart(entryOf: (python: Python) => StartBridge) {
  onmessage = ({ data }) => start(data.site, entryOf);
}

onunhandledrejection = ({ reason }) => tellFailure(reason);
awaitStart((python) => python.pyimport<{ start: StartBridge }>("codewort.pocket.bridge").start);
