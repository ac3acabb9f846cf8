import { t } from "../language";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { Preview } from "./MarkdownEditor";

interface Props {
  field: "title" | "body";
  was: string;
  mine: string;
  theirs: string;
  onSettle: (text: string) => void;
}

export function Clash({ field, was, mine, theirs, onSettle }: Props) {
  const long = field === "body";
  // At a table, two people mostly add to the end, and the part that they share is wanted only once.
  const added = mine.startsWith(was) && theirs.startsWith(was) ? mine.slice(was.length).trimStart() : mine;
  const both = long ? `${theirs}\n\n${added}` : `${theirs}, ${mine}`;
  return (
    <Card variant="prompt" class="stack tight">
      <p role="alert">
        {long
          ? t`Somebody changed the note while you were writing. Yours is above, and theirs reads:`
          : t`Somebody changed the title while you were writing. Yours is above, and theirs reads:`}
      </p>
      {long ? <Preview text={theirs} /> : <blockquote class="aside">{theirs}</blockquote>}
      <div class="row tight wrap small">
        <Button variant="primary" onClick={() => onSettle(both)}>
          {t`Keep both`}
        </Button>
        <Button onClick={() => onSettle(mine)}>{t`Keep mine`}</Button>
        <Button onClick={() => onSettle(theirs)}>{t`Keep theirs`}</Button>
      </div>
    </Card>
  );
}
