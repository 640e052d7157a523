import { readFileSync } from "node:fs";
import { marked } from "marked";
import { defineConfig, type Plugin } from "vite";
import { TARGETS } from "./floor.ts";

/** The server hands icons out one by one, so that a card may use any of them. */
function icons(): Plugin {
  return {
    name: "icons",
    generateBundle() {
      const file = new URL("node_modules/@iconify-json/game-icons/icons.json", import.meta.url);
      const set: Record<string, { body: string }> = JSON.parse(readFileSync(file, "utf8")).icons;
      const bodies = Object.fromEntries(Object.entries(set).map(([name, i]) => [name, i.body]));
      this.emitFile({ type: "asset", fileName: "icons.json", source: JSON.stringify(bodies) });
    },
  };
}

/** For the PDFs, since typst cannot read the page's WOFF files. */
function printFonts(): Plugin {
  const faces = {
    barlow: ["500Medium/Barlow_500Medium", "500Medium_Italic/Barlow_500Medium_Italic"],
    "barlow-condensed": ["600SemiBold/BarlowCondensed_600SemiBold"],
    "alfa-slab-one": ["400Regular/AlfaSlabOne_400Regular"],
  };
  return {
    name: "print-fonts",
    generateBundle() {
      for (const [family, files] of Object.entries(faces)) {
        for (const file of ["LICENSE_FONT", ...files.map((name) => `${name}.ttf`)]) {
          const from = new URL(
            `node_modules/@expo-google-fonts/${family}/${file}`,
            import.meta.url,
          );
          const fileName = `fonts/${family}/${file.split("/").at(-1)}`;
          this.emitFile({ type: "asset", fileName, source: readFileSync(from) });
        }
      }
    },
  };
}

/** The rulebooks in docs/rules are the page's too. A dialog's title stands for their first line. */
function rulebooks(): Plugin {
  return {
    name: "rulebooks",
    transform(text, file) {
      if (!file.endsWith(".md")) return undefined;
      const html = marked.parse(text.replace(/^# .*/, ""), { async: false });
      return `export default ${JSON.stringify(html)};`;
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [icons(), printFonts(), rulebooks()],
  build: {
    target: TARGETS,
    outDir: "../src/remiza/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: "licenses.md" },
  },
});
