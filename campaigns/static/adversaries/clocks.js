import { cardsOf, fieldOf, lore, offer } from "./page.js";

/** Every clock on the page can be linked to, saved or not. */
export function showClocks() {
  const cards = cardsOf("clocks");
  const named = cards.map((card) => [card.dataset.key, fieldOf(card, "name").value.trim()]);
  for (const card of cards) {
    card.ariaLabel = fieldOf(card, "name").value.trim() || "Clock";
    for (const select of card.querySelectorAll("[data-link]")) {
      const others = named
        .filter(([key, name]) => key !== card.dataset.key && (name || key === select.value))
        .map(([key, name]) => [key, name || "A clock with no name"]);
      offer(select, [...others, ...Object.entries(lore.clocks)]);
    }
    fieldOf(card, "advances_by").parentElement.hidden = !fieldOf(card, "advances").value;
    drawFace(card);
  }
}

function drawFace(card) {
  const hand = Number(fieldOf(card, "hour")?.value ?? 0);
  card.querySelector(".night").setAttribute("stroke-dasharray", `${hand} 12`);
  card.querySelector(".hand").setAttribute("transform", `rotate(${hand * 30})`);
  const jewels = card.querySelectorAll(".jewel");
  for (const [index, hour] of card.querySelectorAll(".hours > li").entries()) {
    const written = Boolean(hour.querySelector("textarea").value.trim());
    jewels[index].classList.toggle("set", written);
    jewels[index].classList.toggle("waiting", Boolean(hour.querySelector("select").value));
    if (written) hour.classList.add("in-use");
  }
}

export function toggleWait(button) {
  const select = button.parentElement.querySelector("select");
  const opening = button.ariaExpanded !== "true";
  button.ariaExpanded = opening;
  if (opening) select.focus();
  else select.value = "";
}
