/** Bundles the browser client into the folder that the lobby serves. `--watch` does so on each save. */

import { createHash } from "node:crypto";
import {
  cpSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";

import { catalogueOf, languagesIn, messagesPlugin } from "./messages.js";

const WEB = fileURLToPath(new URL("..", import.meta.url));
const MAIN = join(WEB, "src", "main.tsx");
const MESSAGES = join(WEB, "src", "messages");
const OUT = join(WEB, "../../services/quince_services/lobby/client/static");
/** A file in here has its content's hash in its name, so a browser keeps it for good. */
const ASSETS = join(OUT, "assets");

const read = (name) => readFileSync(join(WEB, name), "utf8");
const hashOf = (text) => createHash("sha256").update(text).digest("hex").slice(0, 16);
const addressOf = (file) => `web/assets/${basename(file)}`;

function asset(name, text) {
  return { path: join(ASSETS, name.replace(".", `-${hashOf(text)}.`)), text };
}

const logo = asset("quince.svg", read("public/quince.svg"));

/**
 * esbuild makes a chunk for each set of entry points that share code, so every screen that is
 * loaded on demand would cut the first load into more requests. If each of them imports the
 * main module, all that the main module needs stays one chunk.
 */
const oneMainChunk = {
  name: "one-main-chunk",
  setup(build) {
    const onDemand = new Set();
    build.onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return;
      onDemand.add((await build.resolve(path, { kind: "import-statement", resolveDir })).path);
    });
    build.onLoad({ filter: /\.tsx?$/ }, ({ path }) => {
      if (!onDemand.has(path)) return;
      // Relative, so that two builds of one version name their files alike.
      const contents = `${readFileSync(path, "utf8")}\nimport "./${relative(dirname(path), MAIN)}";`;
      return { contents, loader: "default" };
    });
  },
};

function pageOf({ outputFiles, metafile }) {
  const outputs = Object.entries(metafile.outputs);
  const [script] = outputs.find(([, { inputs }]) => "src/main.tsx" in inputs);
  const [, { cssBundle }] = outputs.find(([, { entryPoint }]) => entryPoint === "src/main.tsx");
  const style = outputFiles.find(({ path }) => path === resolve(WEB, cssBundle ?? ""))?.text ?? "";
  const page = read("index.html")
    .replace("%LOGO%", addressOf(logo.path))
    .replace(
      "%MANIFEST%",
      `web/manifest.webmanifest?v=${hashOf(read("public/manifest.webmanifest"))}`,
    )
    .replace("%SCRIPT%", addressOf(script))
    .replace(
      "<!-- %STYLE% -->",
      () => `<style>${style.replace(/\/\*# source.*/, "").trim()}</style>`,
    );
  return page.replace("%VERSION%", hashOf(page));
}

/** The licences of the libraries in the bundle, which ask to go wherever it goes. */
function licencesOf({ inputs }) {
  const folders = Object.keys(inputs).map(
    (file) => /^.*node_modules\/(@.+?\/)?.+?\//.exec(file)?.[0],
  );
  const notices = [...new Set(folders.filter(Boolean))].sort().map((folder) => {
    const file = readdirSync(join(WEB, folder)).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.replace(/^.*node_modules\/|\/$/g, "")}\n\n${read(folder + file)}`;
  });
  return notices.join("\n\n");
}

/** A running lobby never reads half a file, nor a page whose script is yet to be written. */
function write(result) {
  const put = (path, text) => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.${process.pid}`, text);
    renameSync(`${path}.${process.pid}`, path);
  };
  const assets = [logo, ...result.outputFiles.filter(({ path }) => /\.js(\.map)?$/.test(path))];
  for (const { path, text } of assets) put(path, text);
  cpSync(join(WEB, "public"), OUT, { recursive: true });
  // The lobby words the previews of invitations.
  const catalogues = languagesIn(MESSAGES).map((name) => [name, catalogueOf(MESSAGES, name)]);
  put(join(OUT, "messages.json"), JSON.stringify(Object.fromEntries(catalogues)));
  put(join(OUT, "licences.txt"), licencesOf(result.metafile));
  put(join(OUT, "index.html"), pageOf(result));
  const wanted = new Set(assets.map(({ path }) => basename(path)));
  for (const name of readdirSync(ASSETS)) {
    if (!wanted.has(name)) rmSync(join(ASSETS, name), { force: true });
  }
}

const watching = process.argv.includes("--watch");

const output = {
  name: "output",
  setup(build) {
    build.onEnd((result) => {
      const [error] = result.errors;
      if (!error) return write(result);
      if (watching) return;
      const { text, location } = error;
      const isFile = location?.namespace === "" || location?.namespace === "file";
      console.error(isFile ? `${join(WEB, location.file)}:${location.line}: ${text}` : text);
      process.exit(1);
    });
  },
};

const context = await esbuild.context({
  absWorkingDir: WEB,
  entryPoints: [MAIN],
  outdir: ASSETS,
  entryNames: "[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  target: ["safari16.4", "chrome117", "firefox121"],
  charset: "utf8",
  minify: true,
  sourcemap: true,
  define: { LOGO_URL: JSON.stringify(addressOf(logo.path)) },
  metafile: true,
  write: false,
  logLevel: watching ? "info" : "silent",
  plugins: [messagesPlugin(MESSAGES), oneMainChunk, output],
});
if (watching) await context.watch();
else await context.rebuild().finally(() => context.dispose());
