// The texts and styles of the first load, which are those of the whole client with some left out.
import * as esbuild from "esbuild";
import { withOnly } from "./first_texts.ts";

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
