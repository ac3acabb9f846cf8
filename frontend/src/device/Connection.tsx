import "./Connection.css";
import { connection } from "../campaign/sync";
import { t } from "../language";
import { classes } from "../ui/classes";
import { reachable } from "./reach";

/** A small lamp while all is well, and a word when it is not. It never moves what is under a thumb. */
export function Connection() {
  const away = !reachable.value;
  const lost = away || connection.value === "lost";
  const words = away ? t`Offline` : lost ? t`Reconnecting…` : t`Connected`;
  return (
    <span class={classes("connection", lost && "lost")} title={words} aria-live="polite">
      <span class={lost ? undefined : "visually-hidden"}>{words}</span>
    </span>
  );
}
