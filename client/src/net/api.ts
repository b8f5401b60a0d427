// Plain requests to the server.
import { type ListRefusal, PROTOCOL, type Refusal } from "./protocol.ts";
import { server } from "./server.ts";

const TIMEOUT_MS = 20_000;
export const FILE_TIMEOUT_MS = 120_000;
const NO_CONTENT = 204;
const PASSING: Refusal["reason"][] = ["busy", "too_fast", "not_saved"];

/** The server said no. Any other error means that it could not be reached. */
export class Refused extends Error {
  constructor(readonly answer: Refusal | ListRefusal) {
    super(answer.type);
  }
}

export interface Options {
  token?: string;
  /** With a body, the request is a POST. */
  body?: unknown;
  abort?: AbortController;
  timeout?: number;
}

async function call<T>(path: string, options: Options, read: (response: Response) => Promise<T>): Promise<T> {
  const { token, body, abort = new AbortController(), timeout = TIMEOUT_MS } = options;
  const timer = setTimeout(() => abort.abort(), timeout);
  try {
    const response = await server.fetch(`api/${path}`, {
      method: body === undefined ? "GET" : "POST",
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
      signal: abort.signal,
    });
    if (!response.ok) {
      const answer = await response.json();
      throw answer.type ? new Refused(answer) : new Error(response.statusText);
    }
    return await read(response);
  } finally {
    clearTimeout(timer);
  }
}

function readJson(response: Response) {
  return response.status === NO_CONTENT ? Promise.resolve() : response.json();
}

/** Without this, the server would answer as it does to a client of an earlier release. */
export function announcingProtocol(path: string): string {
  return `${path}${path.includes("?") ? "&" : "?"}protocol=${PROTOCOL}`;
}

export function request<T>(path: string, options: Options = {}): Promise<T> {
  // Views and ink go only to requests that carry a device's token.
  return call(`rooms${options.token ? announcingProtocol(path) : path}`, options, readJson);
}

export function requestHosting<T>(path: string, options: Options): Promise<T> {
  return call(`hosting${path}`, options, readJson);
}

export function requestLists<T>(path: string, options: Options): Promise<T> {
  return call(`lists${announcingProtocol(path)}`, options, readJson);
}

/** `path` begins with "rooms/" or "lists/". */
export function requestFile(path: string, token: string): Promise<Blob> {
  return call(path, { token, timeout: FILE_TIMEOUT_MS }, (response) => response.blob());
}

export function refusalIn(error: unknown): Refusal | null {
  return error instanceof Refused && error.answer.type === "refusal" ? error.answer : null;
}

/** Whether the same request can succeed later. */
export function mayPass(error: unknown): boolean {
  const refusal = refusalIn(error);
  return !refusal || PASSING.includes(refusal.reason);
}
