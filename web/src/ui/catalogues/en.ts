export default import.meta.glob<string>(
  ["../../../../src/remiza/locales/en/*.ftl", "!**/party.ftl"],
  {
    query: "?raw",
    import: "default",
    eager: true,
  },
);
