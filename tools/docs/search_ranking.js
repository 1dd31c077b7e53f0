// Sphinx's default search weights. On equal matches, the pages that teach a feature come before those that only mention it.
var Scorer = {
  score: ([page, , , , score]) =>
    ["architecture", "api-reference", "changelog", "contributing", "editor-internals", "index", "performance"].includes(page)
      ? score - 1
      : score,
  objNameMatch: 11,
  objPartialMatch: 6,
  objPrio: { 0: 15, 1: 5, 2: -5 },
  objPrioDefault: 0,
  title: 15,
  partialTitle: 7,
  term: 5,
  partialTerm: 2,
};
