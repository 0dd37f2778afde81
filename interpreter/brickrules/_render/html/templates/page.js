"use strict";
// Every page reads without this. Controls that need it stay hidden until it has run.
document.documentElement.classList.add("scripted");
for (const button of document.querySelectorAll("[data-unfold]")) {
  button.addEventListener("click", () => {
    for (const fold of document.querySelectorAll(button.dataset.folds)) {
      fold.open = button.dataset.unfold === "yes";
    }
  });
}
for (const button of document.querySelectorAll("[data-print]")) {
  button.addEventListener("click", () => window.print());
}
