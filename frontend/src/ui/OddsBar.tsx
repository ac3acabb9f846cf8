import { rich, t } from "../language";
import "./OddsBar.css";

const BANDS = [
  ["miss", t`Miss`],
  ["weak", t`Weak`],
  ["strong", t`Strong`],
] as const;

/** Each band's share of the 36 ways that two dice can fall. */
export function OddsBar(odds: { miss: number; weak: number; strong: number }) {
  return (
    <div class="odds">
      <div class="odds-bar">
        {BANDS.map(
          ([band]) => odds[band] > 0 && <span key={band} class={band} style={{ flexGrow: odds[band] }} />,
        )}
      </div>
      <p class="row spread small">
        {BANDS.map(([band, label]) => (
          <span key={band} class={band}>
            {rich`${<strong>{label}</strong>} ${odds[band]} in 36`}
          </span>
        ))}
      </p>
    </div>
  );
}
