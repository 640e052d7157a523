export default import.meta.glob<string>(
  ["../../../../src/remiza/locales/pl/*.ftl", "!**/party.ftl"],
  {
    query: "?raw",
    import: "default",
    eager: true,
  },
);
