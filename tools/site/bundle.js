// node bundle.js JOB.json: bundle one script or style sheet, as pages.py asks, and print the names of its inputs.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

const here = import.meta.dirname;
const { baked, folders, ...options } = JSON.parse(readFileSync(process.argv[2], "utf8"));

const places = {
  name: "places",
  setup(build) {
    build.onResolve({ filter: /^baked$/ }, () => ({ path: "baked", namespace: "baked" }));
    build.onLoad({ filter: /./, namespace: "baked" }, () => ({ contents: JSON.stringify(baked), loader: "json" }));
    build.onResolve({ filter: /\/transport\.js$/ }, () => ({ path: join(here, "page/transport.js") }));
    build.onResolve({ filter: /(^|\/)fonts\/[^/]+\.ttf$/ }, ({ path }) => ({
      path: join(folders.fonts, basename(path)),
    }));
    build.onResolve({ filter: /^\/?static\// }, ({ path }) => ({ path: join(folders.static, "..", path) }));
  },
};

const { metafile, warnings } = await build({
  bundle: true,
  metafile: true,
  charset: "utf8",
  plugins: [places],
  ...options,
});
console.log(JSON.stringify(Object.keys(metafile.inputs)));
process.exitCode = warnings.length ? 1 : 0;
