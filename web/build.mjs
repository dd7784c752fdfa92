// Bundles the page: node build.mjs FOLDER
import { appendFile, copyFile, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { argv } from "node:process";
import { fileURLToPath, URL } from "node:url";

import { build } from "esbuild";

const source = fileURLToPath(new URL("src", import.meta.url));
const outdir = resolve(argv[2] ?? "dist");

/** The licence of each package that has code in the bundle. */
async function licencesOf(/** @type {string[]} */ inputs) {
  const folders = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  const texts = [...folders].map(async (folder) => {
    const file = (await readdir(folder)).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${folder} has no licence file`);
    return `${basename(folder)}\n\n${await readFile(join(folder, file), "utf8")}`;
  });
  return (await Promise.all(texts)).join("\n\n");
}

await mkdir(outdir, { recursive: true });
const { metafile } = await build({
  entryPoints: { app: join(source, "app", "main.tsx") },
  outdir,
  bundle: true,
  minify: true,
  metafile: true,
  target: ["es2022", "safari16"],
  logLevel: "warning",
});
for (const file of ["index.html", "icon.svg"]) await copyFile(join(source, file), join(outdir, file));

const own = await readFile(join(source, "../../LICENSE"), "utf8");
const bundled = await licencesOf(Object.keys(metafile.inputs));
await writeFile(join(outdir, "licences.txt"), `Vedette\n\n${own}\n\n${bundled}`);
await appendFile(join(outdir, "app.js"), `/*! This file includes:\n\n${bundled}*/\n`);
