// Python, with the game and its libraries ready to be imported.
import { addressOf, download, files } from "./files.ts";
import { EngineFailure } from "./messages.ts";

const GAME = "/lib/codewort.zip";
const LIBRARIES = "/lib/libraries";

/** As much of Pyodide as we use. Its own types would make every build of the client download it. */
export interface Python {
  FS: { writeFile(path: string, contents: Uint8Array): void };
  pyimport<Module>(name: string): Module;
  unpackArchive(archive: Uint8Array, format: "zip", options: { extractDir: string }): void;
}

export async function loadPython(): Promise<Python> {
  const [python, game, libraries] = await Promise.all([
    loadRuntime(),
    download(files.game),
    download(files.libraries),
  ]);
  python.FS.writeFile(GAME, game);
  install(python, libraries);
  python.pyimport<{ path: { extend(paths: string[]): void } }>("sys").path.extend([GAME, LIBRARIES]);
  return python;
}

/** Python imports the game straight from its archive, but a library's compiled part has to be a file. */
export function install(python: Python, archive: Uint8Array) {
  python.unpackArchive(archive, "zip", { extractDir: LIBRARIES });
}

async function loadRuntime(): Promise<Python> {
  const indexURL = addressOf(files.python);
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`).catch((error) => {
    throw error instanceof TypeError ? new EngineFailure("download", String(error)) : error;
  });
  return loadPyodide({ indexURL });
}
