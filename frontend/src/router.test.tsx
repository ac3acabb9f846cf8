import { render } from "preact";
import { beforeAll, beforeEach, expect, test, vi } from "vitest";
import { lazy, match, navigate, path, query, startRouter } from "./router";

beforeAll(startRouter);
beforeEach(() => navigate("/"));

function isIntercepted(href: string, init: MouseEventInit = {}) {
  const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
  let intercepted = false;
  const stayOnPage = (event: Event) => {
    intercepted = event.defaultPrevented;
    event.preventDefault();
  };
  addEventListener("click", stayOnPage, { once: true });
  link.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, ...init }));
  return intercepted;
}

test.each([
  ["/", "/", {}],
  ["/c/:id/sheet", "/c/7/sheet/", { id: "7" }],
  ["/c/:id/sheet", "/c/7/moves", null],
  ["/c/:id", "/c/7/sheet", null],
  ["/c/:id/*", "/c/7", { id: "7" }],
  ["/c/:id/*", "/c/7/journal/3", { id: "7" }],
  ["/join/:code", "/join/T%E1%BA%A5m", { code: "Tấm" }],
  ["/join/:code", "/join/100%", { code: "100%" }],
])("%s against %s", (pattern, address, params) => {
  navigate(address);
  expect(match(pattern)).toEqual(params);
});

test("a link turns the page, and Back returns", async () => {
  expect(isIntercepted("/c/7/journal?q=wolf")).toBe(true);
  expect([path.value, query.value.get("q")]).toEqual(["/c/7/journal", "wolf"]);
  history.back();
  await vi.waitFor(() => expect(path.value).toBe("/"));
});

test.each(["/admin/", "/api/docs/", "/graphql/", "#notes", "http://127.0.0.1:1/"])(
  "%s is left to the browser",
  (href) => expect(isIntercepted(href)).toBe(false),
);

test("a click that asks for a new tab is left to the browser", () => {
  expect(isIntercepted("/c/7", { ctrlKey: true })).toBe(false);
});

test.each([
  [() => Promise.resolve(() => <p>The Desk</p>), "The Desk"],
  [() => Promise.reject(new Error("offline")), "could not be fetched"],
])("a lazy screen arrives, or says that it did not", async (load, text) => {
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError("offline")));
  const Screen = lazy(load);
  const page = document.createElement("div");
  render(<Screen />, page);
  await vi.waitFor(() => expect(page.textContent).toContain(text));
});
