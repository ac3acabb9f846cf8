import { t } from "../language";
import "./Rule.css";
import { catalogMoves } from "../api/catalog";
import { OriginBadge } from "../ui/Badge";

const BANDS = [
  ["advanced", t`12+, if advanced`],
  ["strong", "10+"],
  ["weak", t`7 to 9`],
  ["miss", t`6 or less`],
] as const;

export function ruleOf(move: string) {
  return catalogMoves()?.find(({ key }) => key === move);
}

export function Rule({ move }: { move: string }) {
  const rule = ruleOf(move);
  if (!rule) return null;
  const results = {
    ...rule.roll,
    miss: rule.roll?.miss ?? { text: t`The narrator makes a move.`, pick: null },
  };
  const options = BANDS.map(([band]) => results[band]?.pick?.options?.map(({ label }) => label).join(" · "));
  return (
    <div class="stack">
      <p>{rule.text}</p>
      {rule.roll && (
        <dl class="rule-bands list">
          {BANDS.map(([band, range], place) => {
            const result = results[band];
            return (
              result && (
                <div key={band} class={band}>
                  <dt>{range}</dt>
                  <dd>
                    {result.text}
                    {options.lastIndexOf(options[place]) === place && (
                      <p class="aside small">{options[place]}</p>
                    )}
                  </dd>
                </div>
              )
            );
          })}
        </dl>
      )}
      <p class="row wrap tight small aside">
        <OriginBadge origin={rule.origin} />
        {rule.origin_note}
      </p>
    </div>
  );
}
