import { api, orExplain, reply } from "../api/client";
import { useFetched } from "../entrance/useFetched";
import { plural, t } from "../language";
import { Button } from "../ui/Button";
import { Section } from "../ui/Section";
import { toast } from "../ui/Toasts";

export function DeletedCampaigns({ onRestored }: { onRestored: () => unknown }) {
  const { data, reload } = useFetched(() => reply(api.GET("/api/v1/deleted-campaigns/")));
  async function restore(campaign: string) {
    const call = api.POST("/api/v1/deleted-campaigns/{campaign}/restore/", {
      params: { path: { campaign } },
    });
    const restored = await orExplain(reply(call));
    await Promise.all([reload(), onRestored()]);
    if (restored) toast(t`${restored.name} is back, with everybody in their seats.`, { tone: "good" });
  }
  if (!data?.results.length) return null;
  return (
    <Section title={t`Recently deleted`}>
      <ul class="list">
        {data.results.map(({ id, name, days_left }) => (
          <li key={id} class="row">
            <div class="grow">
              <h3>{name}</h3>
              <p class="aside small">
                {plural(days_left, "It will be erased within a day", "{0} days left before it is erased")}
              </p>
            </div>
            <Button icon="undo" aria-label={t`Restore ${name}`} onClick={() => restore(id)}>
              {t`Restore`}
            </Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
