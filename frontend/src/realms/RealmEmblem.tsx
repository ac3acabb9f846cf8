import { Emblem } from "../art/Emblem";
import { REALM_DEVICES } from "./devices";

export function RealmEmblem({ book, size }: { book: string; size?: number }) {
  return <Emblem of={book} among={REALM_DEVICES} size={size} />;
}
