import { plural, t } from "../language";
import { shortened } from "../story/shortened";
import "./Stories.css";
import { useState } from "preact/hooks";
import { orExplain } from "../api/client";
import { hosting, rows, screen } from "../campaign/state";
import { latestStory } from "../campaign/story";
import { act } from "../campaign/writes";
import { InviteDialog } from "../people/InviteDialog";
import { AddSeat } from "../people/Seats";
import { navigate } from "../router";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { EmptyState } from "../ui/EmptyState";
import { Section } from "../ui/Section";
import { Select } from "../ui/Select";
import { Gentle } from "./Gentle";
import { Lineup } from "./Lineup";
import { Opening } from "./Opening";
import { partIn } from "./players";
import { FEWEST_PLAYERS, MOST_PLAYERS } from "./seating";
import { type Setup, useSetup } from "./useSetup";

const DEVICES = [
  { value: "tablet", label: t`One tablet`, description: t`It sits in the middle, with everybody's buttons.` },
  { value: "phones", label: t`A phone each`, description: t`You tap for anybody who has none.` },
];

export function Lobby() {
  return hosting.value ? <SettingUp /> : <Gathering />;
}

function SettingUp() {
  const setup = useSetup();
  const wanting = stillWanting(setup);
  async function start() {
    const { input } = setup;
    if (!(await orExplain(act("start-story", input)))) return;
    setup.clear();
    if (input.one_tablet) navigate(screen("story/table"));
    else scrollTo(0, 0);
  }
  return (
    <div class="grid">
      <Players setup={setup} />
      <div class="stack loose">
        <Opening setup={setup} />
        <Section title={t`How will you play?`}>
          <Choices
            label={t`Devices`}
            hideLabel
            variant="cards"
            options={DEVICES}
            value={setup.input.one_tablet ? "tablet" : "phones"}
            onChange={(devices) => setup.change({ one_tablet: devices === "tablet" })}
          />
          <Gentle />
          <Button variant="primary" icon="gateway" disabled={Boolean(wanting)} onClick={start}>
            {t`Start the story`}
          </Button>
          <p class="aside small centered" role="status">
            {wanting}
          </p>
        </Section>
      </div>
    </div>
  );
}

function stillWanting({ players, input }: Setup) {
  const short = FEWEST_PLAYERS - players.length;
  if (short > 0) return plural(short, "Add one more player to begin.", "Add {0} more players to begin.");
  if (players.length > MOST_PLAYERS)
    return t`A story has room for ${MOST_PLAYERS}. Who will sit this one out?`;
  if (input.heroine && !input.heroine.name) return t`The heroine needs a name.`;
  return undefined;
}

function Players({ setup }: { setup: Setup }) {
  const { players, benched, input, change } = setup;
  const [inviting, setInviting] = useState(false);
  const options = players.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Section title={t`Who is playing?`}>
      <p class="aside">
        {t`Three to six of you, youngest first. The youngest plays the heroine, and the oldest narrates.`}
      </p>
      <Lineup
        players={players}
        partOf={(seat) => (players.length > 1 ? partIn(input, seat) : "narrator")}
        onOrder={(order) => change({ order })}
        onSitOut={({ id }) => setup.sitOut(id, true)}
      />
      {benched.length > 0 && (
        <div class="row tight wrap">
          {benched.map(({ id, name }) => (
            <Button key={id} icon="plus" onClick={() => setup.sitOut(id, false)}>
              {t`Count ${shortened(name)} in`}
            </Button>
          ))}
        </div>
      )}
      <AddSeat label={t`Add a player`} submit={t`Add`} />
      <Button icon="qr" onClick={() => setInviting(true)}>
        {t`Invite by QR code`}
      </Button>
      {input.heroine_player && input.narrator && (
        <details>
          <summary>{t`Change the parts`}</summary>
          <div class="stack">
            <Select
              label={t`The heroine's player`}
              options={options}
              value={input.heroine_player}
              onChange={(heroine_player) => change({ heroine_player })}
            />
            <Select
              label={t`The first narrator`}
              options={options.filter(({ value }) => value !== input.heroine_player)}
              value={input.narrator}
              onChange={(narrator) => change({ narrator })}
            />
          </div>
        </details>
      )}
      {inviting && <InviteDialog onClose={() => setInviting(false)} />}
    </Section>
  );
}

function Gathering() {
  const host = rows("seats").find(({ host }) => host);
  return (
    <>
      <EmptyState title={latestStory.value ? t`Another story?` : t`The story is about to begin`}>
        {t`It opens here as soon as ${host?.name} starts it.`}
      </EmptyState>
      <div class="row tight wrap centered" role="log" aria-label={t`At the table`}>
        {rows("seats").map(({ id, name }) => (
          <Badge key={id} icon="person">
            {name}
          </Badge>
        ))}
      </div>
      <div class="row centered">
        <Button icon="journal" href={screen("lore/rules")}>
          {t`How to play`}
        </Button>
      </div>
    </>
  );
}
