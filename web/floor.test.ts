// The build rewrites new syntax for the floor. This looks up what it cannot rewrite in MDN's data.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import { expect, test } from "vitest";
import { FLOOR } from "./floor";

const { api, css, javascript }: CompatData = createRequire(import.meta.url)(
  "@mdn/browser-compat-data",
);
const ASSETS = new URL("../src/remiza/static/assets/", import.meta.url);

/** Newer than the floor, and used only where it is found, or as a nicety that can be missed. */
const OPTIONAL = [
  ...["moveBefore", "vibrate"],
  ...["content-visibility", "contain-intrinsic-size", "forced-color-adjust", "text-size-adjust"],
  ...["scrollbar-color", "scrollbar-width"],
];

const built = (suffix: string) =>
  readdirSync(ASSETS)
    .filter((name) => name.endsWith(suffix))
    .map((name) => readFileSync(new URL(name, ASSETS), "utf8"))
    .join("\n");

/** A vendor's prefix will do, since the build adds it. */
const isOld = ({ __compat }: Identifier) =>
  Object.entries(FLOOR).every(([browser, floor]) =>
    [__compat?.support[browser as keyof typeof FLOOR] ?? []]
      .flat()
      .some((each) => Number.parseFloat(String(each.version_added).replace("≤", "")) <= floor),
  );

/** Those of the names that some of these groups know, and none since the floor. */
function tooNew(text: string, pattern: RegExp, groups: Identifier[]) {
  const names = new Set([...text.matchAll(pattern)].map((match) => String(match[1])));
  return [...names].filter((name) => {
    const features = groups.flatMap((group) =>
      [name, `${name}_static`].flatMap((key) => (Object.hasOwn(group, key) ? group[key] : [])),
    );
    return features.length > 0 && !features.some(isOld) && !OPTIONAL.includes(name);
  });
}

function newInScript(script: string) {
  const holders = [javascript.builtins, javascript.builtins.Intl, api].flatMap(Object.values);
  const isOurs = (name: string) => new RegExp(`[{},;]${name}(?:[:=]|\\([^()]*\\)\\{)`).test(script);
  return [
    ...tooNew(script, /\.(\w{3,})(?:\?\.)?\(/g, holders),
    ...tooNew(script, /(?<![.\w$])(\w{4,})\(/g, [api, api.Window, javascript.builtins]),
    ...(script.match(/\(\?<[=!]/g) ?? []), // lookbehind
  ].filter((name) => !/^\w+$/.test(name) || !isOurs(name));
}

function newInStyles(styles: string) {
  const text = styles.replace(/@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*\}/g, "");
  return [
    ...tooNew(text, /[{;]([a-z][a-z-]*):/g, [css.properties]),
    ...tooNew(text, /(?<=[{}])[^{};]*?:([a-z-]+)(?=[^{};]*\{)/g, [css.selectors]),
    ...tooNew(text, /([a-z-]+)\(/g, [css.selectors, css.types, css.types.color]),
    ...tooNew(text, /@([a-z-]+)/g, [css["at-rules"]]),
    ...(text.match(/\d(?:[dsl]v[hw]|cq[a-z]+|r?lh)\b|@media[^{]*[<>]/g) ?? []),
  ];
}

test("the built scripts call nothing newer than the floor", () => {
  expect(newInScript(built(".js"))).toEqual([]);
});

test("the built styles use nothing newer than the floor", () => {
  expect(newInStyles(built(".css"))).toEqual([]);
});

test.each(["a.toReversed()", "a.findLast(f)", "structuredClone(a)", "Object.groupBy(a)"])(
  "%s would be noticed",
  (script) => expect(newInScript(script)).toHaveLength(1),
);

test.each([
  "a{height:9dvh}",
  "a:has(b){top:0}",
  "a{rotate:9deg}",
  "a{color:color-mix(in srgb,red,blue)}",
  "@container (width:9px){a{top:0}}",
  "@media (width<9px){a{top:0}}",
])("%s would be noticed", (styles) => expect(newInStyles(styles)).not.toEqual([]));
