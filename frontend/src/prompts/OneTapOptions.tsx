import "./Prompts.css";
import { useState } from "preact/hooks";
import type { Prompt } from "../api/types";
import type { Input } from "../campaign/writes";

/** Resolves to whether the server took it. */
export type Answer = (input: Omit<Input<"answer">, "prompt">) => Promise<boolean>;

export function OneTapOptions({ options, answer }: { options: Prompt["options"]; answer: Answer }) {
  const [busy, setBusy] = useState(false);
  async function pick(key: string) {
    if (busy) return;
    setBusy(true);
    await answer({ picks: [key] });
    setBusy(false);
  }
  return (
    <div class="one-tap" aria-busy={busy}>
      {options.map(({ key, label, text }) => (
        <button key={key} type="button" onClick={() => pick(key)}>
          <strong>{label}</strong> <span class="small muted">{text}</span>
        </button>
      ))}
    </div>
  );
}
