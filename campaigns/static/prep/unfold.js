// What Unfold's own markup lacks, for a keyboard, a screen reader and a phone that darkens at dusk.
const NAMES = {
  "#searchbar": "Search",
  "#searchbar-submit": "Find",
  "#changelist-actions select": "What to do with them",
  ".sortoptions .toggle": "Sort the other way",
  ".sortoptions .sortremove": "Stop sorting by this",
};

const dusk = matchMedia("(prefers-color-scheme: dark)");
dusk.addEventListener("change", () => document.documentElement.classList.toggle("dark", dusk.matches));

function each(selector, mend) {
  for (const element of document.querySelectorAll(selector)) mend(element);
}

document.addEventListener("DOMContentLoaded", () => {
  each("#main", (main) => main.setAttribute("role", "main"));
  // An icon is a word, such as "arrow_forward", that only the font turns into a picture.
  each(".material-symbols-outlined", (icon) => icon.setAttribute("aria-hidden", "true"));
  for (const [selector, name] of Object.entries(NAMES)) {
    each(selector, (control) => control.setAttribute("aria-label", name));
  }
  each("fieldset.module th:last-child", (heading) => {
    if (!heading.textContent.trim()) heading.innerHTML = '<span class="sr-only">Remove</span>';
  });
  each("td[data-label] :is(input[type=text], select, textarea)", (control) =>
    control.setAttribute("aria-label", control.closest("td").dataset.label),
  );
});
