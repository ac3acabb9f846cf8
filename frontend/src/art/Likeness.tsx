import "./Likeness.css";
import { useState } from "preact/hooks";
import { Emblem } from "./Emblem";

export interface Sitter {
  storybook: string;
  portrait_url: string | null;
}

/** Their portrait, or failing that their storybook's emblem. */
export function Likeness({ of, size = 56 }: { of: Sitter | undefined; size?: number }) {
  const [failed, setFailed] = useState<string>();
  const url = of?.portrait_url;
  if (!url || url === failed) return <Emblem of={of?.storybook} size={size} />;
  return <img class="likeness" src={url} alt="" width={size} height={size} onError={() => setFailed(url)} />;
}
