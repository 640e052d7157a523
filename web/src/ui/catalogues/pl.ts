export default import.meta.glob<string>("../../../../src/remiza/locales/pl/*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
