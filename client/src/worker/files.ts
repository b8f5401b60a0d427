// The engine's files. They lie beside the worker's script, each with a hash of its contents in its path.
import { EngineFailure } from "./messages.ts";

interface Files {
  /** The folder of Pyodide and its standard library. */
  python: string;
  game: string;
  libraries: string;
  workbookReader: string;
  /** By the language of terms. */
  dictionaries: Record<string, string>;
}

/** The build puts the paths in. */
declare const ENGINE_FILES: Files;
export const files = ENGINE_FILES;

export function addressOf(path: string): string {
  return new URL(path, import.meta.url).href;
}

export async function download(path: string): Promise<Uint8Array> {
  try {
    const response = await fetch(addressOf(path));
    if (!response.ok) throw new Error(`status ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    throw new EngineFailure("download", `${path}: ${error}`);
  }
}
