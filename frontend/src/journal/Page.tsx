import "./kinds.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../api/client";
import { Icon } from "../art/Icon";
import { screen } from "../campaign/state";
import { plural, t } from "../language";
import { BackLink } from "../ui/BackLink";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { EmptyState } from "../ui/EmptyState";
import { Section } from "../ui/Section";
import { addressOf } from "./address";
import { labelOf } from "./kinds";
import type { Mention } from "./reading";

const MENTIONS_AT_FIRST = 6;

interface Props {
  back?: [name: string, address: string];
  refusal?: Refusal;
  children?: ComponentChildren;
}

export function Page({ back = [t`The journal`, screen("lore/journal")], refusal, children }: Props) {
  return (
    <div class="journal-page stack">
      <BackLink to={back[1]}>{back[0]}</BackLink>
      {refusal?.status === 404 ? (
        <EmptyState title={t`There is no such page`}>
          {t`It may have been thrown away, or it is not for your eyes.`}
        </EmptyState>
      ) : (
        refusal && <p role="alert">{refusal.message}</p>
      )}
      {children}
    </div>
  );
}

export function Mentions({ things }: { things: Mention[] }) {
  return (
    <Card class="journal-lines list">
      {things.map((thing) => (
        <a key={thing.id} class="row tight" href={addressOf(thing.kind, thing.id)}>
          <strong class="grow">{thing.name}</strong>{" "}
          <span class="journal-kind aside small">{labelOf(thing)}</span>
          <Icon name="chevron" size={18} />
        </a>
      ))}
    </Card>
  );
}

export function Backlinks({ from }: { from: Mention[] }) {
  const [all, showAll] = useState(false);
  if (from.length === 0) return null;
  const shown = all ? from : from.slice(0, MENTIONS_AT_FIRST);
  return (
    <Section title={t`Mentioned in`}>
      <Mentions things={shown} />
      {shown.length < from.length && (
        <Button onClick={() => showAll(true)}>
          {plural(from.length, "All {0} mention", "All {0} mentions")}
        </Button>
      )}
    </Section>
  );
}
