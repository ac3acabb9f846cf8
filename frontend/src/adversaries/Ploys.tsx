import { t } from "../language";
import "../prompts/Prompts.css";
import "./Ploys.css";
import { useState } from "preact/hooks";
import { find } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { Badge } from "../ui/Badge";
import { Choices } from "../ui/Choices";
import { useBusy } from "../ui/useBusy";
import { CallForMove } from "./CallForMove";
import { categoryOf, methodsInPlay, nameOfPart, type Occasion, type Ploy } from "./narrating";
import { PartDialog } from "./PartDialog";

interface Props extends Occasion {
  ploys: Ploy[];
  /** Makes a move that is only said. */
  say?: (key: string) => Promise<unknown>;
}

/** The narrator's own moves, or those of one category of the methods in play. */
export function GroupedPloys({ ploys, ...rest }: Props) {
  const [picked, pick] = useState("");
  const groups = [...new Set(ploys.map(({ method }) => method ?? ""))];
  const group = groups.includes(picked) ? picked : groups[0];
  const category = find("methods", group)?.category;
  const nameOf = (id: string) => {
    const method = find("methods", id);
    return id ? ((method && categoryOf(method)?.name) ?? t`A method`) : t`Narrator`;
  };
  return (
    <>
      {groups.length > 1 && (
        <Choices
          hideLabel
          label={t`Whose moves`}
          options={groups.map((value) => ({ value, label: nameOf(value) }))}
          value={group}
          onChange={pick}
        />
      )}
      {methodsInPlay()
        .filter((method) => method.category === category)
        .map((method) => (
          <div key={method.id} class="row tight wrap spread">
            <p class="small">
              <strong>{t`${find("adversaries", method.adversary)?.fairytale}: ${method.name}`}</strong>
              <br />
              {method.impulse && <span class="aside">{t`Impulse: ${method.impulse}`}</span>}
            </p>
            <CallForMove method={method} />
          </div>
        ))}
      <Ploys ploys={ploys.filter(({ method }) => (method ?? "") === group)} {...rest} />
    </>
  );
}

export function Ploys({ ploys, say, miss, onMade }: Props) {
  const [aimed, aim] = useState<Ploy>();
  async function make(ploy: Ploy) {
    if (ploy.part) aim(ploy);
    else if (await (say ? say(ploy.key) : withUndo(act("make-narrator-move", { move: ploy.key }))))
      onMade?.();
  }
  return (
    <>
      <div class="one-tap ploys">
        {ploys.map((ploy) => (
          <PloyButton key={ploy.key} ploy={ploy} onPick={() => make(ploy)} />
        ))}
      </div>
      {aimed?.part && (
        <PartDialog
          ploy={aimed}
          part={aimed.part}
          miss={miss}
          onSay={say && (() => say(aimed.key))}
          onMade={() => {
            aim(undefined);
            onMade?.();
          }}
          onClose={() => aim(undefined)}
        />
      )}
    </>
  );
}

function PloyButton({ ploy: { label, text, part }, onPick }: { ploy: Ploy; onPick: () => Promise<void> }) {
  const [busy, pick] = useBusy(onPick);
  return (
    <button type="button" aria-busy={busy} aria-haspopup={part ? "dialog" : undefined} onClick={pick}>
      <span class="ploy-head">
        <strong>{label}</strong> {part && <Badge tone="gilt">{nameOfPart(part)}</Badge>}
      </span>{" "}
      <span class="small muted">{text}</span>
    </button>
  );
}
