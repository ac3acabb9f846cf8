import { screen } from "../campaign/state";
import { runningStory } from "../campaign/story";
import { DisplayButton } from "../display/DisplayButton";
import { t } from "../language";
import { People } from "../people/People";
import { match } from "../router";
import { Chronicle } from "../table/Chronicle";
import { BackLink } from "../ui/BackLink";
import { Button } from "../ui/Button";
import { Section } from "../ui/Section";
import { Gentle } from "./Gentle";
import { PlayersTools } from "./PlayersTools";
import { Resting } from "./Resting";
import { StopForToday } from "./StopForToday";

export function Host() {
  const story = runningStory.value;
  if (match("/c/:id/host/people")) {
    return (
      <>
        <BackLink to={screen("host")}>{t`Back to the host's tools`}</BackLink>
        <People />
      </>
    );
  }
  return (
    <div class="grid">
      <div class="stack loose">
        <Resting />
        {story && (
          <Section title={t`The players`}>
            <PlayersTools story={story} />
          </Section>
        )}
        <Section title={t`The table`}>
          <div class="row tight wrap">
            <Button icon="qr" href={screen("host/people?invite")}>
              {t`Invite`}
            </Button>
            <Button icon="person" href={screen("host/people")}>
              {t`People`}
            </Button>
            <DisplayButton />
            {!story && <StopForToday />}
            {story && (
              <Button icon="table" href={screen("story/table")}>
                {t`Play on one tablet`}
              </Button>
            )}
          </div>
          <Gentle />
        </Section>
      </div>
      <Chronicle />
    </div>
  );
}
