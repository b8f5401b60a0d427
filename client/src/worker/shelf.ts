// The lasting copy of the engine's database: its pages in IndexedDB, each under its offset in the file.
//
// Emscripten's IDBFS is not used. It writes a whole file for each change, finds changes by a time stamp that
// two of them can share, and does not ask the browser to wait for the disk.
import { EngineFailure, type Trouble } from "./messages.ts";

const PAGES = "pages";
const NOTES = "notes";
/** The note that names the engine which has read the pages last. No other may write. */
const OWNER = "owner";

export class Shelf {
  private connection: IDBDatabase | null = null;
  private owner = crypto.getRandomValues(new Uint32Array(4)).join();
  private trouble: Trouble = "saved";

  constructor(private name: string, private onTrouble: (trouble: Trouble) => void) {}

  /** The database's file, which is empty on a first visit. From now on the shelf belongs to this engine. */
  async read(): Promise<Uint8Array> {
    try {
      const transaction = await this.begin();
      transaction.objectStore(NOTES).put(this.owner, OWNER);
      const offsets = transaction.objectStore(PAGES).getAllKeys();
      const pages = transaction.objectStore(PAGES).getAll();
      await completion(transaction);
      return joined(offsets.result as number[], pages.result);
    } catch (error) {
      throw new EngineFailure(isFull(error) ? "storage_full" : "storage_blocked", String(error));
    }
  }

  /** Stores all of the pages or none. They are of one size, and follow each other in `pages`. */
  async write(offsets: number[], pages: Uint8Array): Promise<void> {
    let owner: unknown = this.owner;
    try {
      const transaction = await this.begin();
      const note = transaction.objectStore(NOTES).get(OWNER);
      note.onsuccess = () => {
        owner = note.result;
        if (owner !== this.owner) return transaction.abort();
        const size = pages.length / offsets.length;
        for (const [index, offset] of offsets.entries()) {
          transaction.objectStore(PAGES).put(pages.slice(index * size, (index + 1) * size), offset);
        }
      };
      await completion(transaction);
    } catch (error) {
      // A browser can drop the connection, as Safari does to a tab in the background.
      this.disconnect();
      this.report(this.troubleOf(error, owner));
      // Pyodide cannot raise a DOMException in Python.
      throw new Error(String(error));
    }
    this.report("saved");
  }

  private troubleOf(error: unknown, owner: unknown): Trouble {
    // The site's data has been cleared, so there is nothing left that these pages could be added to.
    if (owner === undefined) return "crashed";
    if (owner !== this.owner) return "taken_over";
    return isFull(error) ? "storage_full" : "not_saved";
  }

  private report(trouble: Trouble) {
    if (trouble !== this.trouble) this.onTrouble(trouble);
    this.trouble = trouble;
  }

  private async begin(): Promise<IDBTransaction> {
    this.connection ??= await this.connect();
    return this.connection.transaction([PAGES, NOTES], "readwrite", { durability: "strict" });
  }

  private connect(): Promise<IDBDatabase> {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.name, 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore(PAGES);
        request.result.createObjectStore(NOTES);
      };
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        request.result.onclose = () => this.disconnect();
        request.result.onversionchange = () => this.disconnect();
        resolve(request.result);
      };
    });
  }

  private disconnect() {
    this.connection?.close();
    this.connection = null;
  }
}

function completion(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () =>
      reject(transaction.error ?? new Error("The shelf is no longer this engine's."));
  });
}

function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

/** The offsets come in ascending order. */
function joined(offsets: number[], pages: Uint8Array[]): Uint8Array {
  const last = pages.length - 1;
  const file = new Uint8Array(last < 0 ? 0 : offsets[last] + pages[last].length);
  pages.forEach((page, index) => file.set(page, offsets[index]));
  return file;
}
