import { render, type VNode } from "preact";

const PATIENCE_MS = 3000;
const ART_PX = 360;
/** A saved sheet is the same by any light, so each colour that changes with the theme gets a pigment. */
const PIGMENTS: Record<string, string> = {
  "--gilt": "--gold-deep",
  "--paper-sunk": "--ivory",
  "--rule": "--gold",
  "--rule-strong": "--gold-deep",
  "--accent": "--sap",
  "--accent-soft": "--ivory",
};

export function token(name: string) {
  return getComputedStyle(document.documentElement)
    .getPropertyValue(PIGMENTS[name] ?? name)
    .trim();
}

/** One of the app's drawings, as something that a canvas can paint. */
export function drawn(art: VNode) {
  const holder = document.createElement("div");
  render(art, holder);
  const svg = holder.firstElementChild as SVGSVGElement;
  const [, , width = 1, height = 1] = (svg.getAttribute("viewBox") ?? "").split(" ").map(Number);
  svg.setAttribute("width", String(ART_PX * (width / height)));
  svg.setAttribute("height", String(ART_PX));
  const source = new XMLSerializer()
    .serializeToString(svg)
    .replace(/var\((.+?)\)/g, (_, name) => token(name));
  render(null, holder);
  return loaded(`data:image/svg+xml,${encodeURIComponent(source)}`);
}

export function loaded(src: string) {
  return new Promise<HTMLImageElement>((resolve, reject) => {
    const image = new Image();
    Object.assign(image, { onload: () => resolve(image), onerror: reject, src });
  });
}

/** For what comes from the server, which may be off. The sheet is made without it. */
export function ifAtHand<Thing>(fetching: Promise<Thing>) {
  const givingUp = new Promise<undefined>((resolve) => setTimeout(() => resolve(undefined), PATIENCE_MS));
  return Promise.race([fetching.catch(() => undefined), givingUp]);
}

export function newCanvas(width: number, height: number) {
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!pen) throw new Error("No canvas could be made");
  return pen;
}
