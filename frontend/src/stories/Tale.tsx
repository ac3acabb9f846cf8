import { t } from "../language";
import "./Tale.css";
import { api, reply } from "../api/client";
import { Flourish } from "../art/Flourish";
import { RoleEmblem } from "../art/RoleEmblem";
import { screen, seq } from "../campaign/state";
import { campaignId } from "../campaign/sync";
import { useFetched } from "../entrance/useFetched";
import { BackLink } from "../ui/BackLink";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";

export function Tale({ id }: { id: string }) {
  const params = { path: { campaign: campaignId(), id } };
  const { data: tale, refusal } = useFetched(
    () => reply(api.GET("/api/v1/campaigns/{campaign}/stories/{id}/tale/", { params })),
    [seq.value],
  );
  return (
    <>
      <div class="tale-controls row spread wrap">
        <BackLink to={screen("stories")}>{t`All our tales`}</BackLink>
        <Button disabled={!tale} onClick={() => print()}>
          {t`Print`}
        </Button>
      </div>
      {refusal && <EmptyState title={t`That tale cannot be opened`}>{refusal.message}</EmptyState>}
      {tale && (
        <article class="tale" aria-label={tale.title}>
          <header class="stack tight centered">
            <RoleEmblem role="heroine" size={76} />
            <h2>{tale.title}</h2>
            <p class="aside">{tale.tellers}</p>
            <Flourish />
          </header>
          {tale.parts.map(({ heading, paragraphs }, part) => (
            <section key={part}>
              {heading && <h3>{heading}</h3>}
              {paragraphs.map((text, index) => (
                <p key={index} class={index === 0 ? "drop-cap as-written" : "as-written"}>
                  {text}
                </p>
              ))}
            </section>
          ))}
          <footer class="stack tight centered">
            <Flourish width={130} />
            <p>{tale.finished ? t`The End` : t`To be continued…`}</p>
          </footer>
        </article>
      )}
    </>
  );
}
