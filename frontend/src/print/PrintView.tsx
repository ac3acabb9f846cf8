import { t } from "../language";
import "./PrintedSheet.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { campaign } from "../campaign/state";
import { Button } from "../ui/Button";
import { useDocumentTitle } from "../ui/useDocumentTitle";
import { fitToPage } from "./fit";

interface Props {
  title: string;
  label: string;
  back: { to: string; label: string };
  /** Shown where there is nothing to print. */
  instead?: ComponentChildren;
  largestPt?: number;
  children: ComponentChildren;
}

/** One page of A4 or Letter, as it will come out of the printer. */
export function PrintView({ title, label, back, instead, largestPt, children }: Props) {
  const page = useRef<HTMLElement>(null);
  const [fits, setFits] = useState(true);
  useDocumentTitle(title);
  useLayoutEffect(() => {
    const refit = () => page.current && setFits(fitToPage(page.current, largestPt));
    refit();
    document.fonts.ready.then(refit);
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  });
  return (
    <main class="print-view stack" data-game={campaign.value?.game}>
      <div class="print-controls row spread wrap">
        <Button variant="quiet" icon="back" href={back.to}>
          {back.label}
        </Button>
        <Button variant="primary" disabled={!children} onClick={() => print()}>
          {t`Print`}
        </Button>
        {!fits && <p role="status">{t`There is more here than one page can hold, so it runs over.`}</p>}
      </div>
      {instead}
      {children && (
        <div class="print-frame">
          <article ref={page} class="printed" aria-label={label}>
            {children}
          </article>
        </div>
      )}
    </main>
  );
}
