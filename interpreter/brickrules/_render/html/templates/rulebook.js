const search = document.querySelector("#search");
const matches = document.querySelector("#matches");
const contents = document.querySelector("#contents");
const narrow = matchMedia("(max-width: 60rem)");
const fitContents = () => (contents.open = !narrow.matches);
narrow.addEventListener("change", fitContents);
fitContents();

// One letter for one, so that a place in the plain text is the same place in the page's.
const plain = (text) =>
  text.replace(/[^]/g, (letter) => letter.toLowerCase().normalize("NFD")[0]).replace(/[-_\s]/g, " ");

function textNodes(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) {
    if (!walker.currentNode.parentElement.closest(".unsearched, svg")) nodes.push(walker.currentNode);
  }
  return nodes;
}

// A rule is also found by the name of the chapter or entry that it stands under.
const findable = [...document.querySelectorAll(".found")].map((element) => {
  const nodes = textNodes(element);
  const heading = element.closest(".group").querySelector(":scope > h3, :scope > .heads > h3");
  const text = plain(`${heading?.textContent ?? ""} ${nodes.map((node) => node.data).join("")}`);
  return { element, nodes, text, entry: element.dataset.entry ?? element.closest(".entry")?.id };
});
let unfolded = [];

function highlight(found, words) {
  if (!window.Highlight) return;
  const ranges = new Highlight();
  for (const node of found.flatMap((one) => one.nodes)) {
    const text = plain(node.data);
    for (const word of words) {
      for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
        const ends = { startOffset: at, endOffset: at + word.length };
        ranges.add(new StaticRange({ startContainer: node, endContainer: node, ...ends }));
      }
    }
  }
  CSS.highlights.set("match", ranges);
}

// Without its ending, a word is found in both its singular and its plural.
const stem = (word) =>
  word.length < 4 ? word : word.replace(/['’]s$|(?<=..[^aeiou])(ies|y)$|(?<=..)(ves|fe?)$|(?<=s|x|ch|sh)es$|(?<!s)s$/, "");
const FILLERS = new Set("a an and are can do does for how i in is of on or the to what when with".split(" "));

function wordsOf(query) {
  const typed = plain(query).split(/[ ,;?!]+/).filter(Boolean);
  const telling = typed.filter((word) => !FILLERS.has(word));
  return [...new Set((telling.length ? telling : typed).map(stem))];
}

// Those with all the words, or else with as many as any has.
function bestMatches(words) {
  const scores = findable.map((one) => words.filter((word) => one.text.includes(word)).length);
  const best = scores.reduce((most, score) => Math.max(most, score), 1);
  return { found: findable.filter((_, at) => scores[at] === best), isPartial: best < words.length };
}

function filter() {
  const words = wordsOf(search.value);
  const { found, isPartial } = bestMatches(words);
  // An entry is shown whole: its row in the table, and all its rules.
  const entries = new Set(found.map((one) => one.entry).filter(Boolean));
  const kept = findable.filter((one) => entries.has(one.entry) && !one.element.closest(".fine-print"));
  for (const fold of unfolded) fold.open = false;
  unfolded = [];
  for (const part of document.querySelectorAll(".found, .group")) part.classList.add("unmatched");
  for (const { element } of [...found, ...kept]) {
    element.classList.remove("unmatched");
    for (let group = element; (group = group.parentElement.closest(".group")); ) {
      group.classList.remove("unmatched");
      group.querySelector(":scope > .heads")?.classList.remove("unmatched");
      if (group.open === false) unfolded.push(Object.assign(group, { open: true }));
    }
  }
  document.body.classList.toggle("searching", words.length > 0);
  matches.hidden = !words.length;
  const count = `${found.length || "No"} ${found.length === 1 ? "match" : "matches"}`;
  matches.textContent = `${count} for ${isPartial && found.length ? "some of " : ""}“${search.value.trim()}”.`;
  highlight(found, words);
}

function reveal() {
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  for (let part = target; part; part = part.parentElement) {
    if (part.open === false) part.open = true;
  }
  target?.scrollIntoView();
}

// The search is kept in the browser's history, so that Back returns to it.
const remember = () => history.replaceState({ search: search.value, top: scrollY }, "");

function restore() {
  search.value = history.state?.search ?? "";
  filter();
  if (history.state) scrollTo(0, history.state.top);
  else reveal();
}

search.addEventListener("input", () => {
  filter();
  scrollTo(0, 0);
  remember();
});
// A link may lead to something that the search has hidden, or that is folded away.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link) return;
  event.preventDefault();
  remember();
  history.pushState(null, "", link.href);
  // Only a navigation makes the target match `:target`.
  location.replace(link.href);
  fitContents();
  restore();
});
addEventListener("popstate", restore);
restore();
