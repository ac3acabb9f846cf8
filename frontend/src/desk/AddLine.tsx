import { Button } from "../ui/Button";
import { TextField } from "../ui/TextField";
import { useBusy } from "../ui/useBusy";
import { useDraft } from "../ui/useDraft";

interface Deed {
  label: string;
  make: (name: string) => Promise<unknown>;
}

interface Props {
  label: string;
  placeholder: string;
  draft: string;
  /** Enter does the first. Each resolves to something once it has worked. */
  deeds: [Deed, ...Deed[]];
}

/** Makes something from just a name. */
export function AddLine({ label, placeholder, draft, deeds }: Props) {
  const [name, setName] = useDraft(draft, "");
  const adding =
    ({ make }: Deed) =>
    async () => {
      if (await make(name.trim())) setName(undefined);
    };
  const [busy, submit] = useBusy(adding(deeds[0]));
  return (
    <form
      class="add-line row tight wrap"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <TextField label={label} placeholder={placeholder} autocomplete="off" value={name} onInput={setName} />
      {deeds.map((deed, index) => (
        <Button
          key={deed.label}
          disabled={!name.trim()}
          {...(index ? { onClick: adding(deed) } : { type: "submit", busy })}
        >
          {deed.label}
        </Button>
      ))}
    </form>
  );
}
