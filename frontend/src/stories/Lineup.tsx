import type { Seat } from "../api/types";
import { type Role, RoleEmblem } from "../art/RoleEmblem";
import { t } from "../language";
import { shortened } from "../story/shortened";
import { announce } from "../ui/announce";
import { IconButton } from "../ui/IconButton";
import { moved } from "./seating";

export const PARTS: Record<Role, string> = {
  heroine: t`The heroine`,
  narrator: t`The narrator`,
  companion: t`A companion`,
};

interface Props {
  players: Seat[];
  partOf: (seat: string) => Role;
  onOrder: (order: string[]) => void;
  onSitOut: (seat: Seat) => void;
}

export function Lineup({ players, partOf, onOrder, onSitOut }: Props) {
  const order = players.map(({ id }) => id);
  function move({ id, name }: Seat, by: -1 | 1) {
    const after = moved(order, id, by);
    onOrder(after);
    announce(t`${name} is number ${after.indexOf(id) + 1} of ${after.length}.`);
  }
  return (
    <ol class="list lineup" aria-label={t`Players, youngest first`}>
      {players.map((seat, place) => (
        <li key={seat.id} class="row tight">
          <RoleEmblem role={partOf(seat.id)} />
          <div class="grow">
            <strong>{shortened(seat.name)}</strong>
            <p class="aside small">{PARTS[partOf(seat.id)]}</p>
          </div>
          <div class="row lineup-buttons">
            <IconButton
              icon="up"
              label={t`${seat.name} is younger`}
              disabled={place === 0}
              onClick={() => move(seat, -1)}
            />
            <IconButton
              icon="down"
              label={t`${seat.name} is older`}
              disabled={place === order.length - 1}
              onClick={() => move(seat, 1)}
            />
            <IconButton
              icon="close"
              label={t`${seat.name} sits this one out`}
              onClick={() => onSitOut(seat)}
            />
          </div>
        </li>
      ))}
    </ol>
  );
}
