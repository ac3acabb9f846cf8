import type { Schemas } from "../api/types";
import { Boon } from "../art/Boon";
import { ClockFace } from "../art/ClockFace";
import { Emblem } from "../art/Emblem";
import { Heart } from "../art/Heart";
import { Likeness } from "../art/Likeness";
import { plural, t } from "../language";
import { classes } from "../ui/classes";
import { BANDS, type Band } from "../ui/DiceResult";
import { Head, LastRoll, Tokens } from "./parts";
import type { Room } from "./useFit";

type Table = Schemas["DisplayTable"];

const PARTY_ALWAYS_SHOWN = 8;

export function TableOnDisplay({ name, table, room }: { name: string; table: Table; room: Room }) {
  const { party, npcs, clocks, last_roll: roll } = table;
  const [title, ...where] = whereWeAre(table);
  const [partyRoom, clockRoom] = [PARTY_ALWAYS_SHOWN + room.main - 1, room.side];
  return (
    <>
      <Head rubric={[name, ...where]} title={title} />
      <div class="display-body">
        <div class="display-main">
          {party.length === 0 && (
            <p class="display-turn aside">{t`Each character appears here as soon as it is made.`}</p>
          )}
          <ul class={classes("display-party", party.length > 2 && "paired")} aria-label={t`The party`}>
            {party.slice(0, partyRoom).map((character) => (
              <Member key={character.id} character={character} />
            ))}
            <More count={party.length - partyRoom} />
          </ul>
          {npcs.length > 0 && (
            <ul class="display-npcs" aria-label={t`Friends and foes`}>
              {npcs.slice(-room.main).map((npc) => (
                <Npc key={npc.id} npc={npc} />
              ))}
              <More count={npcs.length - room.main} />
            </ul>
          )}
        </div>
        {(roll || clocks.length > 0) && (
          <div class="display-side">
            {roll && (
              <LastRoll
                roller={table.roller}
                move={roll.move_name}
                band={roll.band as Band}
                outcome={BANDS[roll.band as Band]}
                roll={roll}
              />
            )}
            {clocks.length > 0 && (
              <ul class={classes("display-clocks", clocks.length > 3 && "many")} aria-label={t`Clocks`}>
                {mostPressing(clocks, clockRoom).map((clock) => (
                  <Clock key={clock.id} clock={clock} />
                ))}
                <More count={clocks.length - clockRoom} />
              </ul>
            )}
          </div>
        )}
      </div>
    </>
  );
}

/** The title, and then what goes above it. */
function whereWeAre({ session, status, scene, flashback, places }: Table): [string, ...string[]] {
  const named = places.map(({ name, time }) => [name, time].filter(Boolean).join(", ")).join(" · ");
  if (!session) return [t`Once upon a time…`];
  const sitting = t`Session ${session}`;
  if (status === "ending") return [t`Wrapping up…`, sitting];
  if (status === "ended") return [t`Until next time`, sitting];
  const part = flashback ? t`A flashback` : scene ? t`Scene ${scene}` : t`Between scenes`;
  return named ? [named, sitting, part] : [part, sitting];
}

/** Those nearest to striking, in their usual order. One that has struck has had its moment. */
function mostPressing(clocks: Table["clocks"], room: number) {
  const kept = [...clocks].sort((a, b) => (b.hour % 12) - (a.hour % 12)).slice(0, room);
  return clocks.filter((clock) => kept.includes(clock));
}

function Member({ character }: { character: Table["party"][number] }) {
  const { true_name, boons, present, stunned, conditions } = character;
  const troubles = [...(present ? [] : [t`Elsewhere`]), ...(stunned ? [t`Stunned`] : []), ...conditions];
  return (
    <li class={classes("card display-figure", !present && "absent")} aria-label={true_name}>
      <Likeness of={character} />
      <div class="grow">
        <h2 class="display-line">{true_name}</h2>
        <div class="display-counters">
          <Hearts of={character} />
          {boons > 0 && (
            <Tokens
              label={plural(boons, "{0} boon", "{0} boons")}
              count={boons}
              most={1}
              token={() => <Boon />}
            />
          )}
        </div>
        {troubles.length > 0 && <p class="display-line aside">{troubles.join(" · ")}</p>}
      </div>
    </li>
  );
}

function Npc({ npc }: { npc: Table["npcs"][number] }) {
  return (
    <li class={classes(npc.hearts === 0 && "absent")} aria-label={npc.name}>
      <Emblem of={npc.band ? "band" : "npc"} />
      <span class="display-line">{npc.name}</span>
      {npc.hearts < npc.max_hearts && <Hearts of={npc} most={1} />}
    </li>
  );
}

function Hearts({ of, most }: { of: { hearts: number; max_hearts: number }; most?: number }) {
  return (
    <Tokens
      label={t`Hearts: ${of.hearts} of ${of.max_hearts}`}
      count={of.hearts}
      of={of.max_hearts}
      most={most}
      token={(full) => <Heart full={full} />}
    />
  );
}

function Clock({ clock }: { clock: Table["clocks"][number] }) {
  return (
    <li aria-label={clock.name}>
      <ClockFace hour={clock.hour} />
      <div class="grow">
        <h2 class="display-lines">{clock.name}</h2>
        {clock.latest && <p class="display-lines aside">{clock.latest}</p>}
      </div>
    </li>
  );
}

function More({ count }: { count: number }) {
  return count > 0 ? (
    <li class="display-more aside">{plural(count, "and {0} more", "and {0} more")}</li>
  ) : null;
}
