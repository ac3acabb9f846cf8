import { batch, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { Unfetched } from "./device/Unfetched";
import { SERVER_PATHS } from "./serverPaths";

type ParamNames<Pattern> = Pattern extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<Tail>
    : Rest
  : never;

export const path = signal(location.pathname);
export const query = signal(new URLSearchParams(location.search));

export function startRouter() {
  addEventListener("popstate", readLocation);
  addEventListener("click", followLink);
}

export function navigate(to: string, { replace = false } = {}) {
  const url = new URL(to, location.href);
  const turnsPage = url.pathname !== location.pathname;
  if (replace || url.href === location.href) history.replaceState(null, "", url);
  else history.pushState(null, "", url);
  readLocation();
  if (turnsPage) scrollTo(0, 0);
}

/** The parameters of the current path, or null if it does not fit. A final `*` fits any remainder. */
export function match<Pattern extends string>(pattern: Pattern): Record<ParamNames<Pattern>, string> | null {
  const source = pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)").replace(/\/\*$/, "(?:/.*)?");
  const found = new RegExp(`^${source}/?$`).exec(path.value);
  if (!found) return null;
  const params = Object.entries(found.groups ?? {}).map(([name, value]) => [name, decode(value)]);
  return Object.fromEntries(params);
}

/** A screen whose code is fetched when first shown: `lazy(() => import("./Desk").then((m) => m.Desk))`. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const screen = signal<ComponentType<Props>>();
  let requested = false;
  async function request() {
    requested = true;
    screen.value = await load().catch(() => Unfetched);
  }
  return function Lazy(props: Props) {
    if (!requested) request();
    const Screen = screen.value;
    return Screen ? <Screen {...props} /> : null;
  };
}

export function Redirect({ to }: { to: string }) {
  useEffect(() => navigate(to, { replace: true }), [to]);
  return null;
}

function readLocation() {
  batch(() => {
    path.value = location.pathname;
    query.value = new URLSearchParams(location.search);
  });
}

function followLink(event: MouseEvent) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || !leadsToScreen(link)) return;
  event.preventDefault();
  navigate(link.href);
}

function leadsToScreen(link: HTMLAnchorElement) {
  return (
    link.origin === location.origin &&
    !link.target &&
    !link.hasAttribute("download") &&
    !link.getAttribute("href")?.startsWith("#") &&
    !SERVER_PATHS.test(link.pathname)
  );
}

function decode(segment: string) {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
