import { t } from "../language";
import "./Toasts.css";
import { signal } from "@preact/signals";
import { announcements } from "./announce";
import { Button } from "./Button";
import { classes } from "./classes";
import { IconButton } from "./IconButton";
import { layers } from "./layers";

interface Options {
  tone?: "good" | "danger";
  action?: { label: string; run: () => unknown };
}

const GLANCE_MS = 4000;
const DECIDE_MS = 7000;
const READING_MS_PER_LETTER = 70;
const toasts = signal<(Options & { id: number; text: string })[]>([]);
let count = 0;

/** It takes the place of the last one, since two would cover the controls on a phone. */
export function toast(text: string, options: Options = {}) {
  const id = count++;
  toasts.value = [{ id, text, ...options }];
  const least = options.action || options.tone === "danger" ? DECIDE_MS : GLANCE_MS;
  setTimeout(() => expire(id), Math.max(least, text.length * READING_MS_PER_LETTER));
}

export function clearToasts() {
  toasts.value = [];
}

function expire(id: number) {
  if (document.querySelector(".toast:focus-within")) setTimeout(() => expire(id), GLANCE_MS);
  else dismiss(id);
}

function dismiss(id: number) {
  toasts.value = toasts.value.filter((shown) => shown.id !== id);
}

/** The app renders one and each dialog its own, since nothing outside a modal dialog is tapped or heard. */
export function Toasts({ layer }: { layer?: string }) {
  const onTop = layers.value.at(-1) === layer;
  return (
    <div class="toasts" aria-live="polite">
      {onTop &&
        toasts.value.map(({ id, text, tone, action }) => (
          <div key={id} class={classes("toast", tone)}>
            <p class="grow">{text}</p>
            {action && (
              <Button
                variant="quiet"
                onClick={() => {
                  dismiss(id);
                  return action.run();
                }}
              >
                {action.label}
              </Button>
            )}
            <IconButton icon="close" label={t`Dismiss`} onClick={() => dismiss(id)} />
          </div>
        ))}
      <div class="visually-hidden">
        {onTop && announcements.value.map(({ id, text }) => <p key={id}>{text}</p>)}
      </div>
    </div>
  );
}
