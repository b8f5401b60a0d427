// Cuts a language's texts down to those that the first load can show. A later part brings them all.
import { type AnyNode, parse, type Program } from "acorn";

/** What this code reads of `t`, to a depth of two: "close", "lobby.sit", or "modes" for `t.modes[mode]`. */
export function textsReadIn(code: string): string[] {
  return [...code.matchAll(/\bt\.(\w+(?:\.\w+)?)/g)].map(([, path]) => path);
}

/** `bundle` exports one catalogue, and is not minified. */
export function withOnly(paths: string[], bundle: string): string {
  const program = parse(bundle, { ecmaVersion: "latest", sourceType: "module" });
  const constants = constantsOf(program);
  const cuts = new Set<AnyNode>();

  function cutUnread(node: AnyNode | undefined, prefix: string) {
    if (node?.type === "Identifier") return cutUnread(constants.get(node.name), prefix);
    if (node?.type !== "ObjectExpression") return;
    for (const entry of node.properties) {
      if (entry.type === "SpreadElement") cutUnread(entry.argument, prefix);
      if (entry.type !== "Property" || entry.key.type !== "Identifier" || entry.computed) continue;
      const path = prefix + entry.key.name;
      const isReadByAnotherText = new RegExp(`\\w\\.${entry.key.name}\\b`).test(bundle);
      if (paths.includes(path) || isReadByAnotherText) continue;
      if (paths.some((read) => read.startsWith(`${path}.`))) cutUnread(entry.value, `${path}.`);
      else cuts.add(entry);
    }
  }

  const exports = program.body.flatMap((node) =>
    node.type === "ExportNamedDeclaration" ? node.specifiers : []
  );
  cutUnread(exports[0].local, "");
  const lastFirst = [...cuts].sort((one, other) => other.start - one.start);
  const without = (code: string, { start, end }: AnyNode) =>
    code.slice(0, start) + code.slice(end).replace(/^,/, "");
  return lastFirst.reduce(without, bundle);
}

function constantsOf({ body }: Program): Map<string, AnyNode> {
  const constants = new Map<string, AnyNode>();
  for (
    const { id, init } of body.flatMap((node) => node.type === "VariableDeclaration" ? node.declarations : [])
  ) {
    if (id.type === "Identifier" && init) constants.set(id.name, init);
  }
  return constants;
}
