import { useState } from "preact/hooks";
import type { Seat } from "../api/types";
import { Likeness } from "../art/Likeness";
import { find, hosting, party, playingHeroine, rows } from "../campaign/state";
import { create } from "../campaign/writes";
import { t } from "../language";
import { Badge } from "../ui/Badge";
import { Form } from "../ui/Form";
import { IconButton } from "../ui/IconButton";
import { Section } from "../ui/Section";
import { TextField } from "../ui/TextField";
import { useDraft } from "../ui/useDraft";
import { SeatDialog } from "./SeatDialog";

export function Seats() {
  const [opened, open] = useState<string>();
  const seat = find("seats", opened);
  return (
    <Section title={t`Seats`}>
      <ul class="list">
        {rows("seats").map((seat) => (
          <SeatLine key={seat.id} seat={seat} onOpen={() => open(seat.id)} />
        ))}
      </ul>
      {hosting.value && <AddSeat />}
      {seat && <SeatDialog seat={seat} onClose={() => open(undefined)} />}
    </Section>
  );
}

function SeatLine({ seat, onOpen }: { seat: Seat; onOpen: () => void }) {
  const characters = party.value.filter((character) => character.seat === seat.id);
  const narrators = rows("seats").filter(({ role }) => role === "narrator");
  const parts = [
    ...(seat.role === "narrator" ? [narrators.length > 1 ? t`Co-narrator` : t`The narrator`] : []),
    ...characters.map(({ true_name }) => true_name),
  ];
  return (
    <li class="row">
      <Likeness of={characters[0]} size={44} />
      <div class="grow">
        <strong>{seat.name}</strong> {seat.away && <Badge tone="gilt">{t`Away`}</Badge>}{" "}
        {seat.host && <Badge>{t`Host`}</Badge>} {!seat.claimed && <Badge>{t`No phone`}</Badge>}
        {!playingHeroine.value && <p class="aside small">{parts.join(" · ") || t`No character yet`}</p>}
      </div>
      <IconButton variant="secondary" icon="chevron" label={t`Manage ${seat.name}'s seat`} onClick={onOpen} />
    </li>
  );
}

export function AddSeat({ label = t`Someone with no phone`, submit = t`Add a seat` }) {
  const [name, setName] = useDraft("new-seat", "");
  return (
    <Form
      inline
      submit={submit}
      variant="secondary"
      onSubmit={() => create("seats", { name }).then(() => setName(undefined))}
    >
      {(error) => (
        <TextField
          label={label}
          placeholder={t`Their name`}
          autocomplete="off"
          autocapitalize="words"
          required
          value={name}
          onInput={setName}
          error={error("name")}
        />
      )}
    </Form>
  );
}
