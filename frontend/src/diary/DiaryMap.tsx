import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Likeness } from "../art/Likeness";
import { t } from "../language";
import { classes } from "../ui/classes";
import { type Cast, isSecret, type Line, type Person, sentence, touches } from "./cast";
import { Secrecy } from "./Entry";
import { type Box, layOut, type Point, type Spot } from "./layout";
import { placeLabels, placeNumbers, spin } from "./threads";

interface Props {
  cast: Cast;
  lines: Line[];
  chosen: string | undefined;
  onChoose: (id: string | undefined) => void;
}

export function DiaryMap(props: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([entry]) => setWidth(Math.floor(entry?.contentRect.width ?? 0)));
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, []);
  return (
    <div ref={frame} class="diary-map">
      {width > 0 && <Drawing {...props} width={width} />}
    </div>
  );
}

function Drawing({ cast, lines, chosen, onChoose, width }: Props & { width: number }) {
  const party = cast.party.map(({ id }) => id);
  const quarters = cast.quarters.map(({ name, people }) => ({ name, ids: people.map(({ id }) => id) }));
  // The state changes with every roll, and the drawing only when this does.
  const plan = JSON.stringify([party, quarters, lines, width]);
  const { layout, threads } = useMemo(() => {
    const layout = layOut(party, quarters, width);
    return { layout, threads: spin(lines, layout) };
  }, [plan]);
  const lit = new Map(
    lines.filter((line) => !chosen || touches(line, chosen)).map((line) => [line.id, line]),
  );
  const { labels, numbers } = useMemo(() => {
    const shown = threads.filter(({ id }) => lit.has(id));
    const labels = placeLabels(shown, layout);
    // The card of whoever is chosen tells all their lines, so those need no key.
    return { labels, numbers: placeNumbers(chosen ? [] : shown, layout, labels) };
  }, [threads, chosen]);
  const numbered = [...numbers].sort(([, a], [, b]) => a.y - b.y);
  const needOf = (name: string) => cast.quarters.find((quarter) => quarter.name === name)?.need;
  const near = new Set([chosen, ...[...lit.values()].flatMap(({ source, target }) => [source, target])]);
  const { hearth, height } = layout;
  return (
    <>
      <div class={classes("diary-drawing", chosen && "following")} style={{ height: `${height}px` }}>
        <svg width={width} height={height} aria-hidden="true">
          <marker
            id="diary-arrow"
            viewBox="0 0 10 10"
            refX="8"
            refY="5"
            markerWidth="11"
            markerHeight="11"
            markerUnits="userSpaceOnUse"
            orient="auto-start-reverse"
          >
            <path d="M0 1 10 5 0 9 2.5 5Z" />
          </marker>
          {party.length > 0 && (
            <rect
              class="diary-hearth"
              x={hearth.x - hearth.width / 2}
              y={hearth.y - hearth.height / 2}
              width={hearth.width}
              height={hearth.height}
              rx={Math.min(hearth.width, hearth.height, 200) / 2}
            />
          )}
          {layout.bands.map(({ name, along }) => (
            <path
              key={`${name}${along[0]?.x}`}
              class="diary-band"
              data-need={needOf(name)}
              d={`${trace(along)}h0`}
            />
          ))}
          {threads.map(({ id, points }) => {
            const line = lit.get(id);
            return (
              <path
                key={id}
                class={classes("diary-thread", !line && "faint", line && isSecret(line) && "secret")}
                d={trace(points)}
                marker-end={line && "url(#diary-arrow)"}
                marker-start={line?.mutual ? "url(#diary-arrow)" : undefined}
              />
            );
          })}
        </svg>
        <div aria-hidden="true">
          {layout.bands.map(({ name, heading, side }) => (
            <span
              key={`${name}${heading.x}`}
              class={`diary-need rubric ${side}`}
              data-need={needOf(name)}
              style={frame(heading)}
            >
              {name}
            </span>
          ))}
          {[...labels].map(([id, box]) => (
            <span key={id} class="diary-label" style={frame(box)}>
              {lit.get(id)?.label}
            </span>
          ))}
          {numbered.map(([id, box], index) => (
            <span key={id} class="diary-number" style={frame(box)}>
              {index + 1}
            </span>
          ))}
        </div>
        {cast.everybody.map((person) => {
          const spot = layout.spots.get(person.id);
          const pressed = person.id === chosen;
          return (
            spot && (
              <Figure
                key={person.id}
                {...{ person, spot, pressed }}
                faint={Boolean(chosen) && !near.has(person.id)}
                onClick={() => onChoose(pressed ? undefined : person.id)}
              />
            )
          );
        })}
      </div>
      <Key
        lines={[...lit.values()].filter(({ id }) => !chosen && !labels.has(id))}
        numbered={numbered.map(([id]) => id)}
      />
    </>
  );
}

/** In words, the lines that have no room for a label. A few may have none for a number either. */
function Key({ lines, numbered }: { lines: Line[]; numbered: string[] }) {
  if (lines.length === 0) return null;
  const numberOf = ({ id }: Line) => numbered.indexOf(id) + 1;
  return (
    <ul class="diary-key small" aria-label={t`Key to the map`}>
      {[...lines]
        .sort((a, b) => numberOf(a) - numberOf(b))
        .map((line) => (
          <li key={line.id} class="row tight">
            <span class="diary-number" aria-hidden="true">
              {numberOf(line) || "·"}
            </span>
            <span>
              {sentence(line)} <Secrecy line={line} />
            </span>
          </li>
        ))}
    </ul>
  );
}

interface FigureProps {
  person: Person;
  spot: Spot;
  pressed: boolean;
  faint: boolean;
  onClick: () => void;
}

function Figure({ person, spot, pressed, faint, onClick }: FigureProps) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // Out from under the card that opens for them.
    if (pressed) button.current?.scrollIntoView({ block: "nearest" });
  }, [pressed]);
  return (
    <button
      ref={button}
      type="button"
      class={classes("diary-figure", spot.side, faint && "faint", person.secret && "secret")}
      style={frame(spot.box)}
      title={person.name}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Likeness of={person.sitter} size={2 * spot.radius} />
      <span>{person.name}</span>
    </button>
  );
}

function frame({ x, y, width, height }: Box) {
  return {
    left: `${x - width / 2}px`,
    top: `${y - height / 2}px`,
    width: `${width}px`,
    height: `${height}px`,
  };
}

function trace(points: Point[]) {
  return points.map(({ x, y }, at) => `${at ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");
}
