import { plural, t } from "../language";
import "./Points.css";
import { DramaPoint } from "../art/DramaPoint";
import { type Story, shortNameOf } from "./cast";
import { PILE } from "./useFlights";

export function Pile({ story }: { story: Story }) {
  return (
    <>
      <span class="pile-name">
        <span class="rubric">{t`The pile`}</span> <span class="aside">{t`Drama points`}</span>
      </span>
      <Hoard story={story} />
    </>
  );
}

/** One seat's tokens, or without a seat, the pile. */
export function Hoard({ story, seat }: { story: Story; seat?: string }) {
  const count = seat ? (story.points[seat] ?? 0) : story.pile;
  return (
    <span
      class="purse"
      role="img"
      aria-label={plural(
        count,
        "{1}: {0} drama point",
        "{1}: {0} drama points",
        seat ? shortNameOf(seat) : t`The pile`,
      )}
    >
      <span class="tokens" data-place={seat ?? PILE}>
        {Array.from({ length: count }, (_, index) => (
          <DramaPoint key={index} />
        ))}
      </span>
      <strong>{count}</strong>
    </span>
  );
}
