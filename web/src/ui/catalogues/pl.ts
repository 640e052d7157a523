// Left out: those that come with their own screens, and those that only the server speaks.
export default import.meta.glob<string>(
  [
    "../../../../src/remiza/locales/pl/*.ftl",
    "!**/{backup,career,goal,party,cli,editor,lab,phrases,puzzles,review,rl,scenarios,sheets}.ftl",
  ],
  { query: "?raw", import: "default", eager: true },
);
