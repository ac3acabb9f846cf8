import { t } from "../language";
import "./Figure.css";
import type { ComponentChildren } from "preact";
import type { Character, Npc, Schemas } from "../api/types";
import { Emblem } from "../art/Emblem";
import { Icon } from "../art/Icon";
import { Likeness } from "../art/Likeness";
import { find, scene, screen } from "../campaign/state";
import { addressOf } from "../journal/address";
import { Troubles } from "../sheet/Troubles";
import { WaitingBoons } from "../sheet/WaitingBoons";
import { Badge } from "../ui/Badge";
import { classes } from "../ui/classes";
import { armorOf, weaponOf } from "./arms";

export const SIZES: Record<Schemas["Size"], string> = {
  individual: t`Just one`,
  "small-band": t`A small band`,
  "plentiful-band": t`A plentiful band`,
};

interface Props {
  /** Sits beside the name. */
  action?: ComponentChildren;
  children?: ComponentChildren;
}

export function CharacterFigure({ character, action, children }: Props & { character: Character }) {
  const { id, true_name, storybook_name } = character;
  const seat = find("seats", character.seat);
  const realm = find("realms", character.realm);
  const elsewhere = character.active && scene.value && !scene.value.characters.includes(id);
  return (
    <li class="card figure stack tight" aria-label={true_name}>
      <div class="row tight">
        <a class="figure-name row grow" href={screen(`sheet/${id}`)}>
          <Likeness of={character} size={48} />
          <div class="grow">
            <h3 class="abridged">
              {true_name} <Icon name="chevron" size={16} />
            </h3>
            <p class="aside small abridged">{[storybook_name, seat?.name].filter(Boolean).join(" · ")}</p>
          </div>
        </a>
        {action}
      </div>
      <div class="figure-marks row tight wrap">
        <Troubles person={character} />
        {realm && <Badge icon="gateway">{t`In ${realm.true_name}`}</Badge>}
        {seat?.away ? <Badge>{t`Away`}</Badge> : elsewhere && <Badge>{t`Not in this scene`}</Badge>}
      </div>
      <WaitingBoons character={character} />
      {children}
    </li>
  );
}

export function NpcFigure({ npc, action, children }: Props & { npc: Npc }) {
  const band = npc.size !== "individual";
  const leader = find("characters", npc.follows);
  const about = [band && SIZES[npc.size], leader && t`With ${leader.true_name}`, npc.goal].filter(Boolean);
  const beloved = find("characters", npc.true_love);
  const secret = npc.audience !== "table";
  return (
    <li class={classes("card figure stack tight", secret && "secret")} aria-label={npc.name}>
      <div class="row">
        <a class="figure-name row grow" href={addressOf("npcs", npc.id)}>
          <Emblem of={band ? "band" : "npc"} size={48} />
          <div class="grow">
            <h3 class="abridged">
              {npc.name} <Icon name="chevron" size={16} />
            </h3>
            {about.length > 0 && <p class="aside small">{about.join(" · ")}</p>}
          </div>
        </a>
        {action}
      </div>
      <div class="figure-marks row tight wrap">
        {secret && <Badge tone="gilt">{t`Secret`}</Badge>}
        {npc.hearts === 0 && <Badge tone="danger">{t`Taken out`}</Badge>}
        {npc.offstage && <Badge>{t`Offstage`}</Badge>}
        {beloved && <Badge tone="accent">{t`True Love of ${beloved.true_name}`}</Badge>}
        {npc.lasts === "scene" && <Badge>{t`Until the scene ends`}</Badge>}
        {npc.lasts === "session" && <Badge>{t`Until the session ends`}</Badge>}
        <Troubles person={npc} />
        {npc.weapon > 0 && <Badge icon="sword">{weaponOf(npc)}</Badge>}
        {npc.armor > 0 && <Badge icon="shield">{armorOf(npc)}</Badge>}
      </div>
      {npc.casualties && <p class="small muted">{t`Casualties: ${npc.casualties}`}</p>}
      {children}
    </li>
  );
}
