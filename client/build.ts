// Bundles the client into the Python package. With --watch it does so on every change, with source maps.
// With --pocket FOLDER it bundles the pocket edition's client into that site, which already holds the engine.
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { onlyFirstStyles, onlyTexts, textsReadBy } from "./bundling/first_load.ts";
import { filesOfParts, loadPartsSafely, oneSharedChunk } from "./bundling/parts.ts";
import { finishSite, prepareSite } from "./bundling/pocket.ts";
import { versionOfSources } from "./bundling/version.ts";

const pocketSite = Deno.args[0] === "--pocket" ? Deno.args[1] : null;

/** `TEXTS` is a file in each language's folder. */
const { OUT, ENTRY, TEXTS, STYLES } = pocketSite
  ? { OUT: `${pocketSite}/static`, ENTRY: "src/pocket.tsx", TEXTS: "pocket.ts", STYLES: "pocket.css" }
  : { OUT: "../src/codewort/web/static", ENTRY: "src/main.tsx", TEXTS: "index.ts", STYLES: "index.css" };
const BUNDLED_PACKAGES = ["preact", "perfect-freehand", "@fontsource-variable/fredoka"];
/** An editor saves a file in several steps. */
const SETTLE_MS = 100;

const watching = Deno.args.includes("--watch");

/** Each file's name ends in the version, so a browser may keep it for good and never mixes two versions. */
function commonOptions(version: string) {
  return {
    metafile: true,
    write: false,
    outdir: OUT,
    entryNames: `[name].${version}`,
    chunkNames: `[name]-[hash].${version}`,
    assetNames: `[name].${version}`,
    bundle: true,
    format: "esm",
    minify: !watching,
    sourcemap: watching,
    charset: "utf8",
    // TVs from 2021 run Chromium 79.
    target: ["chrome79", "safari15", "firefox100"],
    jsx: "automatic",
    jsxImportSource: "preact",
    logLevel: "warning",
  } satisfies esbuild.BuildOptions;
}

function fileName(path: string): string {
  return path.replace(/^.*[\\/]/, "");
}

/** The server sends a `.gz` file in place of the one that it was made from. */
function write(name: string, contents: Uint8Array | string) {
  const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
  Deno.writeFileSync(`${OUT}/${name}`, bytes);
  if (!pocketSite && /\.(js|css)$/.test(name)) {
    Deno.writeFileSync(`${OUT}/${name}.gz`, gzipSync(bytes, { level: 9 }));
  }
}

function licences(): string {
  const licenceOf = (name: string) => `${name}\n\n${Deno.readTextFileSync(`node_modules/${name}/LICENSE`)}`;
  return BUNDLED_PACKAGES.map(licenceOf).join("\n\n");
}

/** The page names every script of the first load, so that the browser asks for them all at once. */
function page(version: string, scripts: string[]): string {
  const preloads = scripts.map((name) => `<link rel="modulepreload" href="static/${name}">`);
  return Deno.readTextFileSync("index.html")
    .replace(/\{\{version\}\}/g, version)
    .replace("<!-- preloads -->", preloads.join("\n    "));
}

/** The files of earlier versions would go into the wheel. */
function removeOtherVersions(version: string) {
  for (const { name } of [...Deno.readDirSync(OUT)]) {
    const isBundle = /\.(js|css|woff2|map|gz)$/.test(name);
    if (isBundle && !name.includes(version)) Deno.removeSync(`${OUT}/${name}`);
  }
}

/** Writes all files but the page, and returns that. */
async function bundle(version: string): Promise<string> {
  const common = commonOptions(version);
  const code = await esbuild.build({
    ...common,
    entryPoints: [{ in: ENTRY, out: "main" }],
    splitting: true,
    // esbuild would put the styles of all parts into the first load, so they are bundled below.
    loader: { ".css": "empty" },
    plugins: [oneSharedChunk],
  });
  const parts = filesOfParts(code.metafile, ENTRY, version);
  const languages = [...Deno.readDirSync("src/text")].filter((entry) => entry.isDirectory);
  const textsNamed = (prefix: string) =>
    languages.map(({ name }) => ({ in: `src/text/${name}/${TEXTS}`, out: `${prefix}-${name}` }));
  const first = await esbuild.build({
    ...common,
    entryPoints: [
      ...textsNamed("text"),
      { in: "src/styles/shell.css", out: "shell" },
      { in: `src/styles/${STYLES}`, out: "app" },
    ],
    loader: { ".woff2": "file" },
    plugins: [onlyTexts(await textsReadBy(parts.firstSources)), onlyFirstStyles],
  });
  const later = await esbuild.build({
    ...common,
    entryPoints: [
      ...textsNamed("all-texts"),
      { in: `src/styles/${STYLES}`, out: "all-styles" },
      ...parts.styleSheets,
    ],
  });

  Deno.mkdirSync(OUT, { recursive: true });
  for (const { path, text } of code.outputFiles) {
    write(fileName(path), path.endsWith(".js") ? loadPartsSafely(text, parts.files) : text);
  }
  for (const { path, contents } of [...first.outputFiles, ...later.outputFiles]) {
    write(fileName(path), contents);
  }
  write("licences.txt", licences());
  write("icon.svg", Deno.readFileSync("icon.svg"));
  write("version.txt", version);
  return page(version, parts.firstLoad);
}

async function build() {
  const version = versionOfSources(watching ? "watch" : "release");
  write("index.html", await bundle(version));
  removeOtherVersions(version);
}

/** The version covers the engine too, so that a change in the Python alone makes a new release. */
async function buildPocket(site: string) {
  const version = versionOfSources(prepareSite(site));
  await finishSite(site, version, await bundle(version));
}

async function buildOnEveryChange() {
  const changes = Deno.watchFs(["src", "index.html"]);
  // A failed build has printed its errors, and the next change may mend them.
  let building = build().catch(() => {});
  let timer: ReturnType<typeof setTimeout> | undefined;
  for await (const { kind } of changes) {
    if (kind === "access") continue;
    clearTimeout(timer);
    timer = setTimeout(() => building = building.then(build).catch(() => {}), SETTLE_MS);
  }
}

if (pocketSite) await buildPocket(pocketSite);
else await (watching ? buildOnEveryChange() : build());
await esbuild.stop();
