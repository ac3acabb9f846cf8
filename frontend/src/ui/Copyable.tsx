import { t } from "../language";
import "./Copyable.css";
import { useRef } from "preact/hooks";
import { Button } from "./Button";
import { toast } from "./Toasts";

const WORDS = {
  link: { deed: t`Copy the link`, byHand: t`The link is selected. Copy it from there.` },
  token: { deed: t`Copy the token`, byHand: t`The token is selected. Copy it from there.` },
};

export function Copyable({ text, what }: { text: string; what: keyof typeof WORDS }) {
  const shown = useRef<HTMLElement>(null);
  async function copy() {
    if (shown.current) getSelection()?.selectAllChildren(shown.current);
    // Plain HTTP has no clipboard API, so the older way comes first.
    const copied = document.execCommand("copy") || (await copyByClipboard(text));
    toast(copied ? t`Copied.` : WORDS[what].byHand);
  }
  return (
    <div class="copyable row tight">
      <code ref={shown} class="grow">
        {text}
      </code>
      <Button aria-label={WORDS[what].deed} onClick={copy}>
        {t`Copy`}
      </Button>
    </div>
  );
}

async function copyByClipboard(text: string) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
