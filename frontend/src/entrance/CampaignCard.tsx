import type { Schemas } from "../api/types";
import { Emblem } from "../art/Emblem";
import { Icon } from "../art/Icon";
import { RoleEmblem } from "../art/RoleEmblem";
import { listed, plural, rich, t } from "../language";
import { Place } from "../recaps/Place";
import { calendarFile, when } from "../recaps/when";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { moment } from "../ui/moment";

type Summary = Schemas["CampaignSummary"];

interface Props {
  campaign: Summary;
  /** Another has the same name, as an imported copy does. */
  hasNamesake: boolean;
}

export function CampaignCard(props: Props) {
  const { campaign } = props;
  const { id, game, name, next_session: next } = campaign;
  const card = game === "heroine" ? <HeroineCard {...props} /> : <MidsummerCard {...props} />;
  if (!next) return card;
  return (
    <div class="stack tight">
      {card}
      <div class="row tight wrap">
        <p class="small grow">
          {rich`Next session: ${<strong>{when(next.starts_at)}</strong>}`}
          {next.place && (
            <span class="aside">
              {" "}
              · <Place place={next.place} />
            </span>
          )}
        </p>
        <Button variant="quiet" icon="plus" href={calendarFile(id)} aria-label={t`Calendar file for ${name}`}>
          {t`Calendar`}
        </Button>
      </div>
    </div>
  );
}

function Title({ campaign: { name, last_played }, hasNamesake }: Props) {
  return (
    <div>
      <h3>{name}</h3>
      {hasNamesake && last_played && (
        <p class="muted small">{rich`Last changed ${<time dateTime={last_played}>{moment(last_played)}</time>}`}</p>
      )}
    </div>
  );
}

function MidsummerCard({ campaign, hasNamesake }: Props) {
  const { id, characters, session, owed } = campaign;
  return (
    <Card variant="gilded" href={`/c/${id}`} class="campaign-card row">
      <Emblem of={characters[0]?.storybook} size={64} />
      <div class="stack tight grow">
        <Title {...{ campaign, hasNamesake }} />
        <p class="aside small">{part(campaign)}</p>
        <div class="row tight wrap">
          {session?.status === "playing" ? (
            <Badge tone="good">{t`Session ${session.number} is under way`}</Badge>
          ) : (
            <Badge>{t`Next: session ${(session?.number ?? 0) + 1}`}</Badge>
          )}
          {owed > 0 && (
            <Badge tone="gilt">{plural(owed, "{0} thing awaits you", "{0} things await you")}</Badge>
          )}
        </div>
      </div>
      <Icon name="chevron" />
    </Card>
  );
}

function HeroineCard({ campaign, hasNamesake }: Props) {
  const { id, story } = campaign;
  return (
    <Card variant="gilded" href={`/c/${id}`} class="campaign-card row">
      <RoleEmblem role="heroine" size={64} />
      <div class="stack tight grow">
        <Title {...{ campaign, hasNamesake }} />
        <p class="aside small">{story ? t`${story.heroine}'s story` : t`Ready for a new story`}</p>
        {story && (
          <div class="row tight wrap">
            <Badge>{bookmark(story)}</Badge>
            {story.your_turn && <Badge tone="gilt">{t`Your turn`}</Badge>}
          </div>
        )}
      </div>
      <Icon name="chevron" />
    </Card>
  );
}

function bookmark({ phase, chapter }: Schemas["StoryInPlay"]) {
  if (phase === "introduction") return t`Introduction`;
  if (phase === "conclusion") return t`Conclusion`;
  return phase === "between" ? t`After chapter ${chapter}` : t`Chapter ${chapter}`;
}

function part({ role, characters }: Summary) {
  const names = listed(characters.map(({ true_name }) => true_name));
  if (role === "narrator") return names ? t`You narrate, and play ${names}` : t`You narrate`;
  return names ? t`You play ${names}` : t`Your character is yet to be made`;
}
