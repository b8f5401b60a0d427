// This host's lists on the server.
import { FILE_TIMEOUT_MS, type Options, Refused, requestFile, requestLists } from "./api.ts";
import { ownerSecret } from "./owner.ts";
import type {
  Entry,
  ListInfo,
  MyLists,
  Preview,
  Reading,
  Restored,
  Unprintable,
  WordList,
} from "./protocol.ts";
import { BACKUP_FORMAT, type ListRefusal, MAX_BACKUP_BYTES, MAX_LIST_BYTES } from "./protocol.ts";

const MEGABYTE = 2 ** 20;
const BACKUP_HEADER_BYTES = 100;

export interface OpenedList {
  info: ListInfo;
  entries: Entry[];
}

async function ask<T>(path: string, options: Options = {}): Promise<T> {
  return requestLists(path, { ...options, token: options.token ?? await ownerSecret() });
}

export function listsOf(secret?: string): Promise<MyLists> {
  return ask("", { token: secret });
}

/** Saves a new list. The server gives it a name if it has none, and a number if its name is taken. */
export function addList(list: WordList, secret?: string): Promise<ListInfo> {
  return ask("", { body: list, token: secret });
}

/** With a title, the copy is always a new list. Without one, a deck is copied only once. */
export function copyDeck(key: string, title?: string, secret?: string): Promise<ListInfo> {
  return ask("/copies", { body: { key, title }, token: secret });
}

export function openList(key: string): Promise<OpenedList> {
  return ask(`/${key}`);
}

export function changeList({ key, revision }: ListInfo, list: WordList): Promise<ListInfo> {
  return ask(`/${key}/revisions/${revision}`, { body: list });
}

export function deleteList(key: string): Promise<void> {
  return ask(`/${key}/delete`, { body: {} });
}

/** The server would refuse it too, but only after a long upload on some browsers. */
function refuseAbove(limit: number, file: Blob) {
  if (file.size > limit) refuse("too_large", `${limit / MEGABYTE}`);
}

function refuse(code: ListRefusal["code"], detail: string): never {
  throw new Refused({ type: "list_refusal", code, detail, line: 0, columns: [] });
}

async function beginsLikeBackup(file: Blob): Promise<boolean> {
  return (await file.slice(0, BACKUP_HEADER_BYTES).text()).includes(`"${BACKUP_FORMAT}"`);
}

export async function readList(file: Blob, column?: string): Promise<Reading> {
  // The server recognises a backup too, but is never sent one of this size.
  if (file.size > MAX_LIST_BYTES && await beginsLikeBackup(file)) refuse("damaged", "backup");
  refuseAbove(MAX_LIST_BYTES, file);
  return await ask(`/reading${column ? `?column=${encodeURIComponent(column)}` : ""}`, { body: file });
}

/** Adds those lists of a backup that this host does not have yet. */
export async function restoreLists(backup: Blob): Promise<Restored> {
  refuseAbove(MAX_BACKUP_BYTES, backup);
  return await ask("/backup", { body: backup, timeout: FILE_TIMEOUT_MS });
}

export function previewList(entries: Entry[], lang: WordList["lang"]): Promise<Preview> {
  return ask("/preview", { body: { entries, lang } });
}

export function unprintableIn(key: string): Promise<Unprintable> {
  return ask(`/${key}/unprintable`);
}

export async function listFile(path: string): Promise<Blob> {
  return requestFile(`lists/${path}`, await ownerSecret());
}
