// Left out: the party's, which comes with its screens, and those that only the server speaks.
export default import.meta.glob<string>(
  [
    "../../../../src/remiza/locales/pl/*.ftl",
    "!**/{party,cli,lab,phrases,rl,scenarios,sheets}.ftl",
  ],
  { query: "?raw", import: "default", eager: true },
);
