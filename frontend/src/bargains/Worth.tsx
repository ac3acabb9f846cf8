import { t } from "../language";
import "./Bargains.css";

export function Worth({ of }: { of: number }) {
  return (
    <span class="worth" role="img" aria-label={t`Worth ${of}`}>
      {of}
    </span>
  );
}
