import { useEffect } from "preact/hooks";
import { useLoaded } from "./hooks.ts";

/** An address for an `<img>` whose file comes from the server. It is fetched again when a key changes. */
export function usePicture(load: () => Promise<Blob> | undefined, keys: unknown[]): string | undefined {
  const address = useLoaded(() => load()?.then(URL.createObjectURL), keys);
  useEffect(() => () => address && URL.revokeObjectURL(address), [address]);
  return address;
}
