// Types that make each language supply a text for every code that the server can send.
import type { Honour, ListRefusal, ListWarning, Refusal, TwistView } from "../net/protocol.ts";

type Detailed = (detail: string) => string;

export type TwistName = TwistView["name"];
export type Refusals = Record<Refusal["reason"], string | Detailed>;
export type ListErrors = Record<ListRefusal["code"], Detailed>;
export type ListWarnings = Record<ListWarning["code"], Detailed>;
export type Honours = Record<
  Honour["kind"],
  { title: string; line: (who: string, feat: Honour, holders: number) => string }
>;

export function listing(items: (string | number)[], and: string): string {
  return items.length > 1
    ? `${items.slice(0, -1).join(", ")} ${and} ${items[items.length - 1]}`
    : items.join();
}
