// What the pocket edition's site needs beyond the client: a manifest, icons, a service worker and release.json.
import { createHash } from "node:crypto";
import { extname } from "node:path";
import * as esbuild from "esbuild";
import type { Release, SiteFile } from "../src/pocket/release.ts";
import { filesIn } from "./version.ts";

const COPIED = ["manifest.json", "icon-180.png", "icon-192.png", "icon-512.png"];
/** The browser keeps the service worker itself, and the other two make up the release's record. */
const UNLISTED = ["sw.js", "index.html", "release.json"];

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

/** A static host sends no policy, so the page carries it. */
const POLICY = "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'self'; " +
  "form-action 'none'";

const HEAD = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <base href="./">
    <meta name="licences" content="licences.html">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icon-180.png">`;

/** A browser that is too old to read the scripts never removes the outline. This shows after a while. */
const STUCK = `  <div class="outline-stuck">
        <p>Tut sich nichts? Dann ist die Verbindung sehr langsam oder dieser Browser zu alt.</p>
        <p lang="en">Nothing happening? Then the connection is very slow, or this browser is too old.</p>
      </div>
    </main>`;

/** Removes an earlier build of the client, copies the fixed files, and returns what else the site holds. */
export function prepareSite(site: string): string {
  Deno.mkdirSync(`${site}/static`, { recursive: true });
  Deno.removeSync(`${site}/static`, { recursive: true });
  for (const name of COPIED) Deno.copyFileSync(`pocket/${name}`, `${site}/${name}`);
  return JSON.stringify(filesOf(site));
}

/** `template` is the page as a server would get it, to fill in the rest. */
export async function finishSite(site: string, version: string, template: string) {
  const page = template
    .replace('<base href="{{base}}">', HEAD)
    .replace("</main>", STUCK)
    .replace(/\{\{\w+\}\}/g, "");
  const release: Release = { version, page, files: filesOf(site) };
  Deno.writeTextFileSync(`${site}/index.html`, page);
  Deno.writeTextFileSync(`${site}/release.json`, JSON.stringify(release));
  await esbuild.build({
    entryPoints: ["src/pocket/service_worker.ts"],
    outfile: `${site}/sw.js`,
    bundle: true,
    minify: true,
    target: "safari16",
    logLevel: "warning",
  });
}

/** The largest come first, so that the download does not end on one file alone. */
function filesOf(site: string): SiteFile[] {
  const paths = [...filesIn(site)].map((path) => path.slice(site.length + 1)).sort();
  // Hosts may refuse to send a hidden file.
  const listed = paths.filter((path) => !UNLISTED.includes(path) && !path.startsWith("."));
  return listed.map((path) => describe(site, path)).sort((one, other) => other.size - one.size);
}

function describe(site: string, path: string): SiteFile {
  const contents = Deno.readFileSync(`${site}/${path}`);
  return {
    path,
    hash: createHash("sha256").update(contents).digest("hex"),
    size: contents.length,
    type: TYPES[extname(path)] ?? "application/octet-stream",
    later: path.startsWith("engine/later/"),
  };
}
