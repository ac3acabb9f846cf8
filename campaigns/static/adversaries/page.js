export const form = document.getElementById("dossier");
export const lore = JSON.parse(document.getElementById("lore").textContent);

/** A card's own field, and never that of a card inside it. */
export function fieldOf(card, name) {
  return form.elements[`${card.dataset.key}-${name}`];
}

export function cardsOf(kind) {
  return [...form.querySelectorAll(`[data-card="${kind}"]`)];
}

/** Keeps what is chosen, if it is still on offer. */
export function offer(select, choices) {
  const now = [...select.options].slice(1).map((option) => [option.value, option.text]);
  if (JSON.stringify(now) === JSON.stringify(choices)) return;
  const chosen = select.value;
  select.length = 1;
  for (const [value, text] of choices) select.add(new Option(text, value, false, value === chosen));
}

/** `crypto.randomUUID` needs HTTPS, which a laptop on the table's Wi-Fi does not have. */
export function newKey() {
  const digit = (bits) => crypto.getRandomValues(new Uint8Array(1))[0] & bits;
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (place) =>
    (place === "x" ? digit(15) : 8 + digit(3)).toString(16),
  );
}
