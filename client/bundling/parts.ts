// A part is a file that is imported with `import()`, together with whatever only such files need.
// This is the build's half of loading one. `src/net/files.ts` is the browser's.
import { basename, resolve } from "node:path";
import type * as esbuild from "esbuild";

/** It and all that it imports belong to the first load. */
const APP = "src/pages/app.tsx";

/**
 * esbuild makes a chunk for each set of parts that share a file, which would cut the first load into dozens.
 * So every part is made to import the whole app, which is loaded by then anyway.
 */
export const oneSharedChunk: esbuild.Plugin = {
  name: "one-shared-chunk",
  setup(build) {
    const app = resolve(APP);
    const namespace = "part";
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      const file = resolve(resolveDir, path);
      return kind === "dynamic-import" && file !== app ? { path: file, namespace } : undefined;
    });
    build.onLoad({ filter: /./, namespace }, ({ path }) => ({
      contents: `import ${JSON.stringify(app)}; export * from ${JSON.stringify(path)};`,
      resolveDir: Deno.cwd(),
    }));
  },
};

interface Parts {
  /** The scripts that the page itself asks for. */
  firstLoad: string[];
  /** The files that those scripts are made from. */
  firstSources: string[];
  /** For the script of each part, every script and style sheet that it needs beyond the first load. */
  files: Map<string, string[]>;
  /** The sources of the style sheets that parts import. */
  styleSheets: string[];
}

export function filesOfParts({ inputs, outputs }: esbuild.Metafile, entry: string, version: string): Parts {
  const withImports = (script: string): string[] => {
    const imports = outputs[script].imports.filter(({ kind }) => kind === "import-statement");
    return [...new Set([script, ...imports.flatMap(({ path }) => withImports(path))])];
  };
  const stylesOf = (script: string): string[] => {
    const imports = Object.keys(outputs[script].inputs).flatMap((source) => inputs[source].imports);
    return imports.map(({ path }) => path).filter((path) => path.endsWith(".css"));
  };

  const entries = Object.keys(outputs).filter((script) => outputs[script].entryPoint);
  const isFirst = (script: string) => [entry, APP].includes(outputs[script].entryPoint ?? "");
  const firstLoad = new Set(entries.filter(isFirst).flatMap(withImports));
  const [stray] = [...firstLoad].flatMap(stylesOf);
  if (stray) throw new Error(`${stray} is needed in the first load, so import it in styles/index.css.`);

  const files = new Map<string, string[]>();
  const styleSheets = new Set<string>();
  for (const part of entries.filter((script) => !isFirst(script))) {
    const scripts = withImports(part).filter((script) => !firstLoad.has(script));
    const styles = [...new Set(scripts.flatMap(stylesOf))];
    styles.forEach((sheet) => styleSheets.add(sheet));
    const builtStyles = styles.map((sheet) => `${basename(sheet, ".css")}.${version}.css`);
    files.set(basename(part), [...scripts.map((script) => basename(script)), ...builtStyles]);
  }
  return {
    firstLoad: [...firstLoad].map((script) => basename(script)),
    firstSources: [...firstLoad].flatMap((script) => Object.keys(outputs[script].inputs)),
    files,
    styleSheets: [...styleSheets],
  };
}

/** Replaces each `import()` of a part with a call of `importPart`, which survives a lost connection. */
export function loadPartsSafely(script: string, files: Parts["files"]): string {
  return script.replace(/\bimport\("\.\/([^"]+)"\)/g, (call, part: string) => {
    const needed = files.get(part);
    return needed ? `importPart(${JSON.stringify(needed)})` : call;
  });
}
