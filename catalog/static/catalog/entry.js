// The server draws the entry form. This sends it what has been typed, and puts its reply in place.
const PAUSE = 300;

function setUp(root) {
  const form = root.closest("form");
  const [controls, preview, trouble] = ["controls", "preview", "trouble"].map((part) =>
    root.querySelector(`[data-${part}]`),
  );
  let turn = 0;
  let timer;

  async function ask(press = {}) {
    const body = new URLSearchParams(new FormData(form));
    for (const [name, value] of Object.entries({ _name: root.dataset.name, ...press })) body.set(name, value);
    const mine = ++turn;
    try {
      const reply = await fetch(root.dataset.redraw, { method: "POST", body });
      const drawn = await reply.json();
      trouble.textContent = "";
      if (mine === turn) preview.innerHTML = drawn.preview;
      return drawn;
    } catch {
      trouble.textContent = "Fablekeep did not answer. What you have typed is still here, so try again.";
      if (press._press) trouble.scrollIntoView({ block: "center" });
    }
  }

  async function reshape(button) {
    const { press, path } = button.dataset;
    const sort = controls.querySelector(`[data-sort-for="${path}"]`);
    if (sort && !sort.value) return sort.focus();
    clearTimeout(timer);
    const opened = [...controls.querySelectorAll("details[open]")].map(({ id }) => id);
    const asking = ask({ _press: press, _path: path, _sort: sort?.value ?? "" });
    // Anything typed from now on would be missing from the reply.
    controls.inert = true;
    const drawn = await asking;
    controls.inert = false;
    if (!drawn) return button.focus();
    controls.innerHTML = drawn.controls;
    for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
    focusAfter(press, path);
    form.dispatchEvent(new Event("change", { bubbles: true }));
  }

  function focusAfter(press, path) {
    const list = path.replace(/\.\d+$/, "");
    if (press !== "add") return controls.querySelector(`[data-press=add][data-path="${list}"]`)?.focus();
    let place = 0;
    while (form.elements[`${path}.${place + 1}`]) place++;
    const added = [`${path}.${place}:item`, `${path}.${place}`, `${path}:item`]
      .map((id) => document.getElementById(id))
      .find(Boolean);
    if (added?.tagName === "DETAILS") added.open = true;
    const inputs = added?.querySelectorAll("input:not([type=hidden]), textarea, select, button") ?? [];
    ([...inputs].find((input) => input.checkVisibility?.() ?? true) ?? added)?.focus();
  }

  controls.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(ask, PAUSE);
  });
  // Picking an effect adds it. Not so by keyboard, where every arrow key would pick one.
  let byKeyboard = false;
  for (const type of ["keydown", "pointerdown"]) {
    controls.addEventListener(type, () => {
      byKeyboard = type === "keydown";
    });
  }
  controls.addEventListener("change", ({ target }) => {
    if (target.dataset.sortFor && !byKeyboard) reshape(target.nextElementSibling);
  });
  controls.addEventListener("click", ({ target }) => target.dataset.press && reshape(target));
}

document.addEventListener("DOMContentLoaded", () => {
  for (const root of document.querySelectorAll(".entry-form")) setUp(root);
});
