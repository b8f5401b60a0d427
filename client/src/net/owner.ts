// The secret by which a server knows a host again: it owns their lists and ties their rooms together.
import { requestLists } from "./api.ts";
import { recall, remember } from "./memory.ts";

let settled: Promise<string> | undefined;

/** This browser's secret. The server is asked once a visit, since it can bring back one that was lost. */
export async function ownerSecret(): Promise<string> {
  try {
    const secret = await (settled ??= settle({ secret: recall("owner") }));
    // Another tab may have taken a private link since.
    return recall("owner") ?? secret;
  } catch (error) {
    settled = undefined;
    const stored = recall("owner");
    if (stored) return stored;
    throw error;
  }
}

export async function replaceSecret(secret: string) {
  await settle({ secret, replaces: await ownerSecret() });
}

async function settle(body: { secret?: string; replaces?: string }): Promise<string> {
  const { secret } = await requestLists<{ secret: string }>("/secret", { token: recall("hostKey"), body });
  remember("owner", secret);
  return secret;
}

/** The secret that a private link carries. Its address does not matter, since a server's may have changed. */
export function secretIn(link: string): string | undefined {
  return /#owner=([\w-]{32,64})$/.exec(link.trim())?.[1];
}
