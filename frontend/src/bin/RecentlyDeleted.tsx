import { useState } from "preact/hooks";
import { api, Refusal, reply } from "../api/client";
import type { Schemas } from "../api/types";
import { screen, seq } from "../campaign/state";
import { campaignId } from "../campaign/sync";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { useFetched } from "../entrance/useFetched";
import { listed, t } from "../language";
import { BackLink } from "../ui/BackLink";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { moment } from "../ui/moment";
import { Section } from "../ui/Section";
import { DAYS, daysLeft } from "./days";

const SOON = 3;

export function RecentlyDeleted() {
  const params = { path: { campaign: campaignId() } };
  const { data, refusal } = useFetched(
    () => reply(api.GET("/api/v1/campaigns/{campaign}/deleted/", { params })),
    [seq.value],
  );
  return (
    <>
      <BackLink to={screen("lore")}>{t`Lore`}</BackLink>
      <Section title={t`Recently deleted`}>
        {refusal && <p role="alert">{refusal.message}</p>}
        {data?.results.length === 0 && (
          <EmptyState title={t`Nothing to bring back`}>
            {t`What is deleted waits here for ${DAYS} days, if it is yours to restore. What is spent or lost in play does not.`}
          </EmptyState>
        )}
        {Boolean(data?.results.length) && (
          <>
            <p class="aside">
              {t`These are yours to restore, for ${DAYS} days from when they were deleted.`}
            </p>
            <ul class="list">
              {data?.results.map((thing) => (
                <Thing key={thing.id} thing={thing} />
              ))}
            </ul>
          </>
        )}
      </Section>
    </>
  );
}

function Thing({ thing }: { thing: Schemas["DeletedThing"] }) {
  const [hindrance, setHindrance] = useState<string>();
  async function restore() {
    try {
      await withUndo(Promise.resolve(await act("restore", { thing: thing.id })));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setHindrance(error.message);
    }
  }
  return (
    <li class="stack tight">
      <div class="row">
        <div class="grow">
          <h3>{thing.name}</h3>
          <p class="aside small">{whatItWas(thing)}</p>
        </div>
        <Button icon="undo" aria-label={t`Restore ${thing.name}`} onClick={restore}>
          {t`Restore`}
        </Button>
      </div>
      <div class="row tight wrap">
        <p class="small muted grow">
          {thing.deleted_by
            ? t`Deleted by ${thing.deleted_by}, ${moment(thing.deleted_at)}`
            : t`Deleted ${moment(thing.deleted_at)}`}
        </p>
        <Badge tone={thing.days_left <= SOON ? "danger" : undefined}>{daysLeft(thing.days_left)}</Badge>
      </div>
      {hindrance && (
        <p class="field-error small" role="alert">
          {hindrance}
        </p>
      )}
    </li>
  );
}

function whatItWas({ noun, part_of, along }: Schemas["DeletedThing"]) {
  const sort = noun.charAt(0).toUpperCase() + noun.slice(1);
  const what = [sort, part_of].filter(Boolean).join(" · ");
  return along.length > 0 ? t`${what}, with ${listed(along)}` : what;
}
