import { rows } from "../campaign/state";
import { IdeaField } from "../ideas/Ideas";
import { t } from "../language";
import { Choices } from "../ui/Choices";
import { Section } from "../ui/Section";
import { AgeStepper } from "./HeroineDialog";
import type { Setup } from "./useSetup";

/** The little that a story needs before it starts. */
export function Opening({ setup: { heroine, input, change } }: { setup: Setup }) {
  return (
    <Section title={t`Whose story is it?`}>
      <NewOrReturning
        label={t`The heroine`}
        fresh={t`A new heroine`}
        earlier={rows("heroines")}
        value={input.returning_heroine}
        onChange={(returning_heroine) => change({ returning_heroine })}
      />
      {!input.returning_heroine && (
        <>
          <IdeaField
            kind="heroine-name"
            label={t`The heroine's name`}
            hint={t`Her player can change it later.`}
            value={heroine.name}
            onInput={(name) => change({ name })}
          />
          <AgeStepper value={heroine.age} onChange={(age) => change({ age })} />
        </>
      )}
      <NewOrReturning
        label={t`The Other World`}
        fresh={t`Somewhere new`}
        earlier={rows("worlds")}
        value={input.returning_world}
        onChange={(returning_world) => change({ returning_world })}
      />
    </Section>
  );
}

interface Props {
  label: string;
  fresh: string;
  earlier: { id: string; name: string }[];
  value: string | null | undefined;
  onChange: (id: string | undefined) => void;
}

function NewOrReturning({ label, fresh, earlier, value, onChange }: Props) {
  if (earlier.length === 0) return null;
  const options = [
    { value: "", label: fresh },
    ...earlier.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return (
    <Choices
      label={label}
      options={options}
      value={value ?? ""}
      onChange={(id) => onChange(id || undefined)}
    />
  );
}
