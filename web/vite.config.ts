import { readFileSync } from "node:fs";
import { marked } from "marked";
import { defineConfig, type Plugin } from "vite";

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
  plugins: [icons(), rulebooks()],
  build: {
    outDir: "../src/remiza/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: "licenses.md" },
  },
});
