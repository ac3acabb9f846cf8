import { fieldOf, lore, offer } from "./page.js";

const WORDS = ["name", "text", "stat", "strong", "weak", "miss"];
const IMPULSES = new Set(
  Object.values(lore.categories).flatMap((category) => category.types.map((type) => type.impulse)),
);

function chosen(card) {
  const category = lore.categories[fieldOf(card, "category").value];
  return { category, type: category?.types.find((type) => type.key === fieldOf(card, "type").value) };
}

export function showMethod(card) {
  const { category, type } = chosen(card);
  const name = fieldOf(card, "name").value.trim();
  const kind = [category?.name, type?.name].filter(Boolean).join(": ");
  card.ariaLabel = name || "Method";
  card.querySelector("[data-title]").textContent = name || "A new method";
  card.querySelector("[data-gist]").textContent = [kind, fieldOf(card, "impulse").value]
    .filter(Boolean)
    .join(" · ");
  card.querySelector('[data-move="template"]').hidden = !category?.template;
  card.querySelector("[data-template]").textContent = `Start from the ${category?.name} template`;
  if (WORDS.some((word) => fieldOf(card, `move_${word}`).value)) card.classList.add("has-move");
}

/** The types follow the category, and the impulse follows the type unless it is the narrator's own. */
export function followChoice(card, field) {
  if (field === fieldOf(card, "category")) {
    const types = chosen(card).category?.types ?? [];
    fieldOf(card, "type").value = "";
    offer(
      fieldOf(card, "type"),
      types.map((type) => [type.key, type.name]),
    );
  } else if (field !== fieldOf(card, "type")) return;
  const impulse = fieldOf(card, "impulse");
  if (!impulse.value.trim() || IMPULSES.has(impulse.value)) impulse.value = chosen(card).type?.impulse ?? "";
}

/** From "template" or "blank". With "none" the move is dropped, and "blank" brings its words back. */
export function startMove(card, from) {
  const names = [...WORDS.map((word) => `move_${word}`), "template"];
  const template = chosen(card).category?.template;
  const values = {
    none: [],
    blank: JSON.parse(card.dataset.dropped ?? "[]"),
    template: [...WORDS.map((word) => template?.[word]), fieldOf(card, "category").value],
  }[from];
  if (from === "none") card.dataset.dropped = JSON.stringify(names.map((name) => fieldOf(card, name).value));
  for (const [index, name] of names.entries()) fieldOf(card, name).value = values[index] ?? "";
  card.classList.toggle("has-move", from !== "none");
  (from === "none" ? card.querySelector('[data-move="blank"]') : fieldOf(card, "move_name")).focus();
}
