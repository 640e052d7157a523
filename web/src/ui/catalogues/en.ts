export default import.meta.glob<string>("../../../../src/remiza/locales/en/*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
