// Bundles the worker of the pocket edition's engine, and prints it. The argument is its `Files`, as JSON.
import * as esbuild from "esbuild";

const { outputFiles } = await esbuild.build({
  entryPoints: ["src/worker/main.ts"],
  define: { ENGINE_FILES: Deno.args[0] },
  bundle: true,
  format: "esm",
  minify: true,
  write: false,
  // These are the oldest browsers that Pyodide runs in.
  target: ["chrome112", "safari16.4", "firefox112"],
  logLevel: "warning",
});
console.log(outputFiles[0].text);
await esbuild.stop();
