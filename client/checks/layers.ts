// Checks that imports only lead down the layers, and never in a circle.

/**
 * From the top down. A folder imports only from itself and from the rows below its own.
 * The parts of `game` stand in adjoining rows, so that no other folder both imports it and is imported by it.
 */
const LAYERS = [
  ["main.tsx", "pocket.tsx"],
  ["pocket"],
  ["pages"],
  ["frame", "lobby"],
  ["game/at_once"],
  ["game/layouts"],
  ["game/actions"],
  ["game/team"],
  ["game/stage"],
  ["game/twists"],
  ["recap", "host", "side_guesses"],
  ["seats", "decks", "rules"],
  ["hosting", "computer"],
  ["room"],
  ["ink"],
  ["ui"],
  ["art"],
  ["text"],
  ["worker"],
  ["net", "styles"],
];

/** For each file, the files that it imports. Paths are relative to src/. */
type Imports = Map<string, string[]>;

function placeOf(file: string) {
  for (const [row, folders] of LAYERS.entries()) {
    const folder = folders.find((name) => file === name || file.startsWith(`${name}/`));
    if (folder) return { row, folder };
  }
}

function layerFaults(imports: Imports): string[] {
  const faults = [];
  for (const [file, targets] of imports) {
    const from = placeOf(file);
    if (!from) {
      faults.push(`${file} is in no layer. Add its folder to checks/layers.ts.`);
      continue;
    }
    for (const target of targets) {
      const to = placeOf(target);
      if (to && to.folder !== from.folder && to.row <= from.row) {
        faults.push(`${file} imports ${target}, but ${to.folder} is not below ${from.folder}.`);
      }
    }
  }
  return faults;
}

function circles(imports: Imports): string[] {
  const faults: string[] = [];
  const done = new Set<string>();
  const visit = (file: string, trail: string[]) => {
    if (done.has(file)) return;
    if (trail.includes(file)) {
      faults.push(`A circle: ${[...trail.slice(trail.indexOf(file)), file].join(" → ")}`);
      return;
    }
    for (const target of imports.get(file) ?? []) visit(target, [...trail, file]);
    done.add(file);
  };
  for (const file of imports.keys()) visit(file, []);
  return faults;
}

const SOURCE = new URL("../src/", import.meta.url);
const RELATIVE_IMPORT = /(?:from |import |import\()"(\.[^"]+)"/g;

function* sourceFiles(folder = ""): Generator<string> {
  for (const { name, isDirectory } of Deno.readDirSync(new URL(folder, SOURCE))) {
    if (isDirectory) yield* sourceFiles(`${folder}${name}/`);
    else if (/\.tsx?$/.test(name)) yield folder + name;
  }
}

/** Imports of types count too. */
function importsOf(file: string): string[] {
  const url = new URL(file, SOURCE);
  const matches = [...Deno.readTextFileSync(url).matchAll(RELATIVE_IMPORT)];
  const targets = matches.map(([, path]) => new URL(path, url).href);
  return targets.filter((target) => target.startsWith(SOURCE.href)).map((target) =>
    target.slice(SOURCE.href.length)
  );
}

const imports: Imports = new Map([...sourceFiles()].map((file) => [file, importsOf(file)]));
const faults = [...layerFaults(imports), ...circles(imports)];
for (const fault of faults) console.error(fault);
Deno.exit(faults.length ? 1 : 0);
