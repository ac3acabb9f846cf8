import { rich } from "../language";
import "./WaitingButton.css";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/Button";

/** A card with less than this below the header cannot be read. */
const SLIVER_PX = 40;

/** Hangs from the header while cards that wait for an answer are scrolled out of sight. */
export function WaitingButton() {
  const [unseen, setUnseen] = useState(0);
  useEffect(() => {
    const head = document.querySelector(".shell-head");
    const tray = document.querySelector(".shell-prompts");
    if (!head || !tray) return;
    const count = () => {
      const edge = head.getBoundingClientRect().bottom + SLIVER_PX;
      const cards = [...tray.querySelectorAll(".card.prompt:not(dialog *)")];
      setUnseen(cards.filter((card) => card.getBoundingClientRect().bottom < edge).length);
    };
    const changes = new MutationObserver(count);
    changes.observe(tray, { childList: true, subtree: true });
    addEventListener("scroll", count, { passive: true });
    count();
    return () => {
      changes.disconnect();
      removeEventListener("scroll", count);
    };
  }, []);
  if (unseen === 0) return null;
  return (
    <Button variant="primary" class="waiting-button small" onClick={() => scrollTo(0, 0)}>
      {rich`${<span aria-hidden="true">↑</span>} ${unseen} waiting`}
    </Button>
  );
}
