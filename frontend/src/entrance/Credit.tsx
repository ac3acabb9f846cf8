import { rich } from "../language";

export function Credit() {
  return (
    <p class="small muted centered">
      {rich`An unofficial aid for ${<cite>Midsummer</cite>} by Robert Burson and ${<cite>Heroine</cite>} by Josh Jordan.`}
    </p>
  );
}
