import { checkSoon, showProgress, stopChecking } from "./checklist.js";
import { showClocks, toggleWait } from "./clocks.js";
import { followChoice, showMethod, startMove } from "./methods.js";
import { cardsOf, form, newKey } from "./page.js";

const TYPED = "textarea, input[type=text], select";
const npcs = new Set([...document.getElementById("npcs").options].map((npc) => npc.value.toLowerCase()));
let unsaved = "unsaved" in form.dataset;

function show() {
  cardsOf("methods").forEach(showMethod);
  showClocks();
}

function edited() {
  unsaved = true;
  show();
  checkSoon();
}

function addCard(button) {
  const method = button.closest('[data-card="methods"]')?.dataset.key ?? "";
  const spare = document.getElementById(`spare-${button.dataset.add}`).innerHTML;
  button.insertAdjacentHTML(
    "beforebegin",
    spare.replaceAll("__key__", newKey()).replaceAll("__method__", method),
  );
  button.previousElementSibling.querySelector(TYPED).focus();
}

/** Enter goes on to the next field. In a list of names or questions it starts the next of them. */
function goOn(field) {
  const card = field.closest(".stake, .member");
  const next = card?.nextElementSibling;
  if (next?.dataset.add && card.querySelector(TYPED).value.trim()) return addCard(next);
  const fields = [...form.querySelectorAll(TYPED)].filter((each) => each.offsetParent);
  fields[fields.indexOf(field) + 1]?.focus();
}

form.addEventListener("click", ({ target }) => {
  const button = target.closest("button[type=button]");
  if (!button) return;
  if ("everyHour" in button.dataset) {
    button.ariaPressed = button.closest(".clock").classList.toggle("every-hour");
    return;
  }
  if (button.dataset.add) addCard(button);
  else if (button.dataset.move) startMove(button.closest(".method"), button.dataset.move);
  else toggleWait(button);
  edited();
});

form.addEventListener("input", ({ target }) => {
  const card = target.closest("[data-card]");
  if (card?.dataset.card === "methods") followChoice(card, target);
  if (target.list && npcs.has(target.value.trim().toLowerCase())) {
    card.querySelector("[data-field=has_npc] input").checked = true;
  }
  edited();
});

form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  if (event.ctrlKey || event.metaKey) form.requestSubmit();
  else if (event.target.matches("input[type=text], [data-line]")) goOn(event.target);
  else return;
  event.preventDefault();
});

form.addEventListener("submit", () => {
  unsaved = false;
  stopChecking();
});

addEventListener("beforeunload", (event) => {
  if (unsaved) event.preventDefault();
});

show();
showProgress();
