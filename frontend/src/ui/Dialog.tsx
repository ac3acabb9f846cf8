import { t } from "../language";
import "./Dialog.css";
import type { ComponentChildren } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "./classes";
import { IconButton } from "./IconButton";
import { layers } from "./layers";
import { Toasts } from "./Toasts";
import { WithinReach } from "./withinReach";

interface Props {
  title: string;
  onClose: () => void;
  footer?: ComponentChildren;
  children?: ComponentChildren;
}

const LONG_TITLE = 48;
// Not for translation.
const CONTROLS = "a[href], :enabled, summary, [tabindex]";

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, footer, children }: Props) {
  const id = useId();
  const withinReach = useContext(WithinReach);
  const ref = useRef<HTMLDialogElement>(null);
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    layers.value = [...layers.value, id];
    return () => {
      dialog?.close();
      layers.value = layers.value.filter((layer) => layer !== id);
    };
  }, [id]);
  // A keyboard can scroll only what it can get into.
  useLayoutEffect(() => {
    if (body.current?.querySelector(CONTROLS)) body.current.removeAttribute("tabindex");
    else body.current?.setAttribute("tabindex", "0");
  });

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, whose key is Escape
    <dialog
      ref={ref}
      class="dialog"
      aria-labelledby={id}
      onClose={() => layers.value.includes(id) && onClose()}
      onClick={(event) => event.target === ref.current && onClose()}
    >
      <div class="dialog-page">
        <div class="dialog-head row">
          <h2 id={id} class={classes("grow", title.length > LONG_TITLE && "small")}>
            {title}
          </h2>
          {/* Close comes first, because the first control takes the focus, and so any stray Enter. */}
          <div class="dialog-corner row tight">
            <IconButton icon="close" label={t`Close`} onClick={onClose} />
            {withinReach}
          </div>
        </div>
        <div ref={body} class="dialog-body">
          <div class="stack">{children}</div>
        </div>
        {footer && <div class="dialog-foot row wrap">{footer}</div>}
      </div>
      <Toasts layer={id} />
    </dialog>
  );
}
