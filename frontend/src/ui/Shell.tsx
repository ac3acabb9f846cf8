import { t } from "../language";
import "./Shell.css";
import type { ComponentChildren } from "preact";
import { Mark } from "../art/Mark";
import { Connection } from "../device/Connection";
import { newEdition } from "../device/edition";
import { NewEdition } from "../device/NewEdition";
import { Unsent } from "../outbox";
import { classes } from "./classes";
import { type Tab, TabBar } from "./TabBar";
import { useDocumentTitle } from "./useDocumentTitle";
import { useTurnedPage } from "./useTurnedPage";

interface Props {
  title: string;
  subtitle?: ComponentChildren;
  /** Takes the place of the mark that leads home. */
  leading?: ComponentChildren;
  actions?: ComponentChildren;
  tabs?: readonly Tab[];
  prompts?: ComponentChildren;
  game?: string;
  wide?: boolean;
  children: ComponentChildren;
}

export function Shell({ title, subtitle, leading, actions, tabs, prompts, game, wide, children }: Props) {
  useDocumentTitle(title);
  return (
    <div class={classes("shell", wide && "wide")} data-game={game}>
      <header class="shell-head row tight">
        {leading ?? (
          <a class="shell-home" href="/" aria-label={t`Home`}>
            <Mark />
          </a>
        )}
        <div class="shell-title grow">
          <h1>{title}</h1>
          <div class="shell-subtitle aside small">
            <Connection />
            <span>{subtitle}</span>
          </div>
        </div>
        {tabs && <TabBar tabs={tabs} />}
        <Unsent />
        {actions}
      </header>
      <main ref={useTurnedPage()} class="shell-page stack loose">
        <div class="shell-prompts stack">{prompts}</div>
        {newEdition.value && <NewEdition />}
        {children}
      </main>
    </div>
  );
}
