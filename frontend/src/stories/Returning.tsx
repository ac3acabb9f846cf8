import { t } from "../language";
import { shortened } from "../story/shortened";
import { Button } from "../ui/Button";

interface Props {
  label: string;
  earlier: readonly { id: string; name: string }[];
  onPick: (id: string) => unknown;
}

/** Those from earlier in the campaign, each brought back with one tap. */
export function Returning({ label, earlier, onPick }: Props) {
  if (earlier.length === 0) return null;
  return (
    <fieldset>
      <legend class="field-label">{label}</legend>
      <div class="row tight wrap">
        {earlier.map(({ id, name }) => (
          <Button key={id} icon="undo" onClick={() => onPick(id)}>
            {t`Bring back ${shortened(name)}`}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
