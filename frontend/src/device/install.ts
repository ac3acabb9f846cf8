import { signal } from "@preact/signals";

interface Offer extends Event {
  prompt: () => Promise<{ outcome: "accepted" | "dismissed" }>;
}

/** The browser's offer to install the app. It comes once, early, and only Chromium makes one. */
export const installOffer = signal<Offer>();

export function awaitInstallOffer() {
  addEventListener("beforeinstallprompt", (offer) => {
    // The browser's own banner would cover the invite.
    offer.preventDefault();
    installOffer.value = offer as Offer;
  });
  addEventListener("appinstalled", () => {
    installOffer.value = undefined;
  });
}

export function isInstalled() {
  return matchMedia("(display-mode: standalone)").matches;
}
