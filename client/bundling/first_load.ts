// The texts and styles of the first load, which are those of the whole client with some left out.
import * as esbuild from "esbuild";
import { textsReadIn, withOnly } from "./first_texts.ts";

/** It holds `t`, and so also uses it as a whole. */
const HOME_OF_TEXTS = "src/text/index.ts";

export async function textsReadBy(sources: string[]): Promise<string[]> {
  const paths = [];
  for (const source of sources.filter((path) => path.startsWith("src/") && !path.endsWith(".css"))) {
    // This removes types, comments and line breaks within a chain of names.
    const loader = source.endsWith(".tsx") ? "tsx" : "ts";
    const { code } = await esbuild.transform(Deno.readTextFileSync(source), { loader });
    if (source !== HOME_OF_TEXTS && /= t[;,]|\bt\[|\(t\)/.test(code)) {
      throw new Error(`${source} is in the first load, so it must name the texts it reads, as in t.lobby.`);
    }
    paths.push(...textsReadIn(code));
  }
  return paths;
}

/** Leaves out of a language's entry point every text that is not among `paths`. */
export function onlyTexts(paths: string[]): esbuild.Plugin {
  return {
    name: "only-texts",
    setup(build) {
      build.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
        const whole = await esbuild.build({ entryPoints: [path], bundle: true, format: "esm", write: false });
        return { contents: withOnly(paths, whole.outputFiles[0].text) };
      });
    },
  };
}

/** Leaves out the sheets that styles/index.css marks as needed only later. */
export const onlyFirstStyles: esbuild.Plugin = {
  name: "only-first-styles",
  setup(build) {
    build.onLoad({ filter: /styles[\\/]index\.css$/ }, ({ path }) => ({
      contents: Deno.readTextFileSync(path).replace(/^@import .*\/\* later \*\/$/gm, ""),
      loader: "css",
    }));
  },
};
