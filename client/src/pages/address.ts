/** The room that a path leads to, and whether as its table screen. */
export function roomAt(path: string): { code: string; screen: boolean } | null {
  const found = /^r\/([^/]+)(\/tv)?$/.exec(path);
  return found && { code: found[1].toUpperCase(), screen: !!found[2] };
}
