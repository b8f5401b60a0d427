// Bundles the client into the Python package.
import * as esbuild from "esbuild";

const out = "../src/codewort/web/static";
await Deno.mkdir(out, { recursive: true });

await esbuild.build({
  entryPoints: { app: "src/main.tsx" },
  outdir: out,
  bundle: true,
  minify: true,
  charset: "utf8",
  // TVs from 2021 run Chromium 79.
  target: ["chrome79", "safari15", "firefox100"],
  jsx: "automatic",
  jsxImportSource: "preact",
  loader: { ".woff2": "file" },
});
await esbuild.stop();

// The server sends these in place of their neighbours.
for (const name of ["app.js", "app.css"]) {
  const source = await Deno.open(`${out}/${name}`);
  await Deno.writeFile(`${out}/${name}.gz`, source.readable.pipeThrough(new CompressionStream("gzip")));
}

for (const name of ["index.html", "icon.svg"]) await Deno.copyFile(name, `${out}/${name}`);

const bundled = ["preact", "perfect-freehand", "@fontsource-variable/fredoka"];
const licences = bundled.map((name) => `${name}\n\n${Deno.readTextFileSync(`node_modules/${name}/LICENSE`)}`);
await Deno.writeTextFile(`${out}/licences.txt`, licences.join("\n\n"));
