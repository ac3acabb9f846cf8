import { t } from "../language";
import "./Track.css";
import type { ComponentType } from "preact";
import { useRef } from "preact/hooks";

const DOUBLE_TAP_MS = 400;

export interface TrackProps {
  value: number;
  max: number;
  size?: number;
  /** Tapping a full token steps down by one, and an empty one up. Without this the track is read-only. */
  onStep?: (step: 1 | -1) => unknown;
}

interface Props extends TrackProps {
  name: string;
  gain: string;
  lose: string;
  Token: ComponentType<{ full: boolean; size: number }>;
}

export function Track({ name, gain, lose, Token, value, max, onStep, size = onStep ? 36 : 22 }: Props) {
  const last = useRef<{ place: number; step: 1 | -1; at: number }>(undefined);
  const label = t`${name}: ${value} of ${max}`;
  const places = Array.from({ length: max }, (_, index) => index + 1);

  // A token turns over between two quick taps, and the second must not take back the first.
  function tap(place: number) {
    const at = Date.now();
    const run =
      last.current?.place === place && at - last.current.at < DOUBLE_TAP_MS ? last.current : undefined;
    const step = run?.step ?? (place <= value ? -1 : 1);
    last.current = { place, step, at };
    onStep?.(step);
  }

  if (!onStep) {
    return (
      <span class="track" role="img" aria-label={label}>
        {places.map((place) => (
          <Token key={place} full={place <= value} size={size} />
        ))}
      </span>
    );
  }
  return (
    <fieldset class="track" aria-label={label}>
      {places.map((place) => {
        const full = place <= value;
        return (
          <button
            key={place}
            type="button"
            aria-label={t`${full ? lose : gain} (${place} of ${max})`}
            onClick={() => tap(place)}
          >
            <Token full={full} size={size} />
          </button>
        );
      })}
      <span class="track-name rubric" aria-hidden="true">
        {t`${name} ${value} of ${max}`}
      </span>
    </fieldset>
  );
}
