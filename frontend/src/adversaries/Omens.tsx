import { rows } from "../campaign/state";
import { t } from "../language";
import { Section } from "../ui/Section";
import { RevealedClock } from "./ClockFigure";

/** The clocks and stakes that the narrator has revealed. Until there are any, nothing hints at them. */
export function Omens() {
  const clocks = rows("clocks").filter(({ audience }) => audience === "table");
  const stakes = rows("stakes").filter(({ audience }) => audience === "table");
  return (
    <>
      {clocks.length > 0 && (
        <Section title={t`Time is running out`}>
          <ul class="figures">
            {clocks.map((clock) => (
              <RevealedClock key={clock.id} clock={clock} />
            ))}
          </ul>
        </Section>
      )}
      {stakes.length > 0 && (
        <Section title={t`At stake`}>
          <ul class="figures">
            {stakes.map(({ id, question, answer }) => (
              <li key={id} class="card figure">
                <p>{question}</p>
                {answer && <p class="aside">{answer}</p>}
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
