// Packs web/, the engine and its helpers into one page. Usage: node site/assemble.js ENGINE_FOLDER PAGE
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { graphvizVersion } from "@viz-js/viz";
import { build, transform } from "esbuild";

const [engineFolder, output] = process.argv.slice(2).map((name) => path.resolve(name));
const read = (file) => readFileSync(file, "utf8");

/** One script from a module and all that it imports. `swaps` gives the files that stand for imports of a pattern. */
async function bundle(entry, swaps) {
  const setup = (builder) => {
    for (const [filter, file] of swaps) builder.onResolve({ filter }, () => ({ path: path.resolve(file) }));
  };
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    external: ["node:*"],
    define: { "import.meta.url": "self.location.href" },
    plugins: [{ name: "swap", setup }],
  });
  return outputFiles[0].text;
}

function licences() {
  const versioned = readdirSync(".deps/emscripten/lib").find((name) => name.startsWith("emscripten"));
  const emscripten = `.deps/emscripten/lib/${versioned}`;
  const files = {
    Pencil: "LICENSE",
    CaDiCaL: ".deps/sources/cadical/LICENSE",
    pugixml: ".deps/sources/pugixml/LICENSE.md",
    "zlib and minizip": ".deps/sources/zlib/LICENSE",
    fmt: "/usr/share/doc/libfmt-dev/copyright",
    "JSON for Modern C++": "/usr/share/doc/nlohmann-json3-dev/copyright",
    "robin-map": "/usr/share/doc/robin-map-dev/copyright",
    utfcpp: "/usr/share/doc/libutfcpp-dev/copyright",
    "highs-js": "node_modules/highs/LICENSE",
    "Expat, in Graphviz": "/usr/share/doc/libexpat1/copyright",
    Emscripten: `${emscripten}/LICENSE`,
    musl: `${emscripten}/system/lib/libc/musl/COPYRIGHT`,
    "LLVM's libraries": `${emscripten}/system/lib/libcxx/LICENSE.TXT`,
  };
  const texts = Object.entries(files).map(([name, file]) => `======== ${name} ========\n\n${read(file)}`);
  return [read("site/notices.txt").replace("GRAPHVIZ_VERSION", graphvizVersion), ...texts].join("\n\n");
}

/** For site/page/parts.js. */
function packed([id, content]) {
  return `<script type="text/plain" id="${id}">${gzipSync(content, { level: 9 }).toString("base64")}</script>\n`;
}

/** The page may reach nothing beyond itself, and run no script but its own. */
function policyFor(script) {
  const hash = createHash("sha256").update(script).digest("base64");
  return (
    `default-src 'none'; script-src 'sha256-${hash}' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; ` +
    "img-src data: blob:; connect-src data: blob:; worker-src blob:; frame-src blob:; base-uri 'none'"
  );
}

const icon = `data:image/svg+xml;base64,${readFileSync("web/icon.svg").toString("base64")}`;
const withIcon = (text) => text.replaceAll('"icon.svg"', `"${icon}"`);
const script = withIcon(await bundle("site/page/main.js", [[/\/engine\.js$/, "site/page/engine.js"]]));
const parts = {
  worker: await bundle("site/worker/main.js", [[/^engine$/, `${engineFolder}/engine.js`]]),
  engine: readFileSync(`${engineFolder}/engine.wasm`),
  highs: readFileSync("node_modules/highs/build/highs.wasm"),
  licences: licences(),
};

const index = withIcon(read("web/index.html"));
const sheetLink = /\s*<link rel="stylesheet" href="(.*?)" \/>/g;
const sheets = [...[...index.matchAll(sheetLink)].map(([, name]) => `web/${name}`), "site/page/notes.css"];
const style = await transform(sheets.map(read).join(""), { loader: "css", minifyWhitespace: true });
const page = index
  .replace(sheetLink, "")
  .replace("<title>", (title) => `<meta http-equiv="Content-Security-Policy" content="${policyFor(script)}" />${title}`)
  .replace(/<script .*?<\/script>/, () => `<style>${style.code}</style>`)
  .replace(
    "</body>",
    (end) => `${Object.entries(parts).map(packed).join("")}<script type="module">${script}</script>${end}`,
  );

mkdirSync(path.dirname(output), { recursive: true });
writeFileSync(`${output}.partial`, page);
renameSync(`${output}.partial`, output);
console.log(`${path.relative(".", output)}: ${(Buffer.byteLength(page) / 1e6).toFixed(1)} MB`);
