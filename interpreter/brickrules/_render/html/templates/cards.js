// The text was fitted for Arial's widths. In a wider font a card grows, and so is shrunk back here.
for (const card of document.querySelectorAll(".card")) {
  const isTooTall = () => card.offsetHeight > (card.offsetWidth * 88) / 63 + 2;
  let size = parseFloat(card.style.getPropertyValue("--size"));
  while (isTooTall() && size > 5) {
    size -= 0.25;
    card.style.setProperty("--size", `${size}pt`);
  }
}
