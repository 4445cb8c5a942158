/**
 * node bundle.js BUILD_FOLDER: joins web/ and the WebAssembly build into the folder's catmouse.html.
 */

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

/** @import { Plugin } from "esbuild" */

const MOST_BYTES = 3_000_000;

const here = fileURLToPath(new URL(".", import.meta.url));
const web = join(here, "../../web");
const folder = resolve(process.argv[2]);

/**
 * Supplies the modules of built.d.ts, and swaps the transport.
 * @type {Plugin}
 */
const standalone = {
  name: "standalone",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\.\/transport\.js$/ }, ({ importer }) =>
      importer === join(web, "js/api.js") ? { path: join(here, "transport.js") } : null,
    );
    onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: "built" }));
    onLoad({ filter: /^built:loader$/, namespace: "built" }, () => ({
      contents: readFileSync(join(folder, "bin/catmouse.js")),
    }));
    onLoad({ filter: /^built:wasm$/, namespace: "built" }, () => ({
      contents: gzipSync(readFileSync(join(folder, "bin/catmouse.wasm")), { level: 9 }),
      loader: "binary",
    }));
    onLoad({ filter: /^built:worker$/, namespace: "built" }, async () => ({
      contents: await bundled(join(here, "worker.js")),
      loader: "text",
    }));
  },
};

/** @type {(entry: string) => Promise<string>} */
async function bundled(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    plugins: [standalone],
  });
  return outputFiles[0].text;
}

/** @type {(text: string) => string} */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** @type {(page: string, tags: RegExp, replacement: string) => string} */
function replaced(page, tags, replacement) {
  if (!tags.test(page)) throw new Error(`index.html has no ${tags}`);
  return page.replace(tags, () => replacement);
}

/** @type {(name: string) => string} */
const webFile = (name) => readFileSync(join(web, name), "utf8");

let page = webFile("index.html");
const sheets = [...page.matchAll(/<link rel="stylesheet" href="(.+?)">/g)];
const style = (await Promise.all(sheets.map(([, path]) => bundled(join(web, path))))).join("");
const script = await bundled(join(web, "js/main.js"));
const icon = `data:image/svg+xml;base64,${readFileSync(join(web, "favicon.svg"), "base64")}`;
// The browser itself then holds the page to making no requests.
const policy =
  `default-src 'none'; script-src ${hashOf(script)} 'wasm-unsafe-eval'; worker-src blob:; ` +
  `style-src ${hashOf(style)}; img-src data:; base-uri 'none'; form-action 'none'`;

page = replaced(
  page,
  /<link rel="icon".*?>/,
  `<meta http-equiv="Content-Security-Policy" content="${policy}"><link rel="icon" href="${icon}">`,
);
page = replaced(page, /(<link rel="stylesheet".*?>\s*)+/, `<style>${style}</style>`);
page = replaced(page, /<script .*?<\/script>/, `<script type="module">${script}</script>`);

const bytes = Buffer.byteLength(page);
if (bytes > MOST_BYTES) throw new Error(`the page has ${bytes} bytes, and may have ${MOST_BYTES}`);
writeFileSync(join(folder, "catmouse.html"), page);
