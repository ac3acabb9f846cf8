import { Emblem } from "./Emblem";

export function Mark({ size = 40 }: { size?: number }) {
  return <Emblem of="fablekeep" size={size} />;
}
