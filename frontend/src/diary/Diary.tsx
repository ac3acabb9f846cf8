import { t } from "../language";
import "./Diary.css";
import { useState } from "preact/hooks";
import { narrating, ownCharacters, screen } from "../campaign/state";
import { BackLink } from "../ui/BackLink";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { Choices } from "../ui/Choices";
import { EmptyState } from "../ui/EmptyState";
import { IconButton } from "../ui/IconButton";
import { Section } from "../ui/Section";
import { useDraft } from "../ui/useDraft";
import { cast, isSecret, type Line, lines, type Person } from "./cast";
import { DiaryMap } from "./DiaryMap";
import { Entry } from "./Entry";
import { LineDialog } from "./LineDialog";
import { Questions } from "./Questions";

const FORMS = [
  { value: "map", label: t`Map` },
  { value: "list", label: t`List` },
];
/** With more people than this, a phone opens the list first. */
const FIT_ON_A_PHONE = 14;

export function Diary() {
  const [people, drawn] = [cast(), lines()];
  const { party, quarters, everybody } = people;
  const crowded = innerWidth < 640 && everybody.length > FIT_ON_A_PHONE;
  const [form, setForm] = useDraft("lore:diary", crowded ? "list" : "map");
  const [chosenId, choose] = useState<string>();
  const [drawing, draw] = useState<{ line?: string; from?: string }>();
  const chosen = everybody.find(({ id }) => id === chosenId);
  const edited = drawn.find(({ id }) => id === drawing?.line);
  const mayDraw = everybody.length > 1 && (narrating.value || ownCharacters.value.length > 0);
  const onEdit = (line: Line) => draw({ line: line.id });
  const drawFrom = ({ id, name }: Person) =>
    mayDraw && (
      <IconButton icon="plus" label={t`Draw a line from ${name}`} onClick={() => draw({ from: id })} />
    );
  const groups = [{ name: t`The party`, people: party }, ...quarters].filter(
    ({ people }) => people.length > 0,
  );

  return (
    <>
      <BackLink to={screen("lore")}>{t`Lore`}</BackLink>
      <Section title={t`The diary`}>
        <div class="row tight wrap spread small">
          <Choices label={t`Show it as`} hideLabel options={FORMS} value={form} onChange={setForm} />
          {mayDraw && (
            <Button icon="quill" onClick={() => draw({ from: chosen?.id })}>
              {t`Draw a line`}
            </Button>
          )}
        </div>
        {everybody.length === 0 ? (
          <EmptyState title={t`A blank page`}>
            {t`The party and the people they meet will be drawn here.`}
          </EmptyState>
        ) : form === "map" ? (
          <>
            <p class="aside small">
              {drawn.some(isSecret)
                ? t`Tap somebody to read their lines. Whatever is dashed is a secret.`
                : t`Tap somebody to read their lines.`}
            </p>
            <DiaryMap cast={people} lines={drawn} chosen={chosen?.id} onChoose={choose} />
            {chosen && (
              <Card class="diary-chosen">
                <div role="status">
                  <Entry person={chosen} lines={drawn} onEdit={onEdit}>
                    {drawFrom(chosen)}
                    <IconButton icon="close" label={t`Show everybody`} onClick={() => choose(undefined)} />
                  </Entry>
                </div>
              </Card>
            )}
          </>
        ) : (
          groups.map(({ name, people }) => (
            <div key={name}>
              <h3 class="rubric">{name || t`Everybody else`}</h3>
              <ul class="list">
                {people.map((person) => (
                  <li key={person.id}>
                    <Entry person={person} lines={drawn} onEdit={onEdit}>
                      {drawFrom(person)}
                    </Entry>
                  </li>
                ))}
              </ul>
            </div>
          ))
        )}
      </Section>
      <Questions everybody={everybody} />
      {drawing && (edited || !drawing.line) && (
        <LineDialog line={edited} from={drawing.from} everybody={everybody} onClose={() => draw(undefined)} />
      )}
    </>
  );
}
