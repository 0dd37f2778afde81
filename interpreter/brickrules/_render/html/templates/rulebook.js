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
  return { element, nodes, text };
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

function filter() {
  const words = plain(search.value).split(" ").filter(Boolean);
  const holdsAll = (one) => words.every((word) => one.text.includes(word));
  const found = words.length ? findable.filter(holdsAll) : [];
  for (const fold of unfolded) fold.open = false;
  unfolded = [];
  for (const part of document.querySelectorAll(".found, .group")) part.classList.add("unmatched");
  for (const { element } of found) {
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
  matches.textContent = `${count} for “${search.value.trim()}”.`;
  highlight(found, words);
}

function reveal() {
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  for (let part = target; part; part = part.parentElement) {
    if (part.open === false) part.open = true;
  }
  target?.scrollIntoView();
}

search.addEventListener("input", () => {
  filter();
  scrollTo(0, 0);
});
// A link may lead to something that the search has hidden, or that is folded away.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link) return;
  search.value = "";
  filter();
  fitContents();
  if (link.hash === location.hash) reveal();
});
addEventListener("hashchange", reveal);
reveal();
