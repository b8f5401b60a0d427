// The client's version: a hash of everything that it is built from.
import { createHash } from "node:crypto";

const FOLDERS = ["src", "bundling"];
const FILES = ["build.ts", "index.html", "deno.lock"];
/** `web/pages.py` knows a versioned file by this many hexadecimal digits. */
const LENGTH = 10;

export function* filesIn(folder: string): Generator<string> {
  for (const { name, isDirectory } of Deno.readDirSync(folder)) {
    if (isDirectory) yield* filesIn(`${folder}/${name}`);
    else yield `${folder}/${name}`;
  }
}

/** The same sources give other files when they are built in another mode. */
export function versionOfSources(mode: string): string {
  const hash = createHash("sha256").update(mode);
  const paths = [...FILES, ...FOLDERS.flatMap((folder) => [...filesIn(folder)])];
  for (const path of paths.sort()) hash.update(path).update(Deno.readFileSync(path));
  return hash.digest("hex").slice(0, LENGTH);
}
