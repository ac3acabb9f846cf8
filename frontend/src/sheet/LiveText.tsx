import { t } from "../language";
import "./LiveText.css";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { TextArea } from "../ui/TextArea";
import { TextField } from "../ui/TextField";
import { type TextSource, useLiveText } from "./useLiveText";

interface Props extends TextSource {
  label: string;
  placeholder?: string;
  long?: boolean;
}

export function LiveText({ label, placeholder, long, ...source }: Props) {
  const { text, theirs, unsaved, error, clash, type, send, settle } = useLiveText(source);
  const Control = long ? TextArea : TextField;
  return (
    <div class="live-text stack tight">
      <Control {...{ label, placeholder, error }} value={text} onInput={type} onBlur={send} />
      {unsaved && <span class="live-text-state aside small">{t`Not saved yet`}</span>}
      {clash && (
        <Card variant="prompt" class="stack tight">
          <p role="alert">
            {t`Somebody changed this while you were writing. Yours is above, and theirs reads:`}
          </p>
          <blockquote class="aside">{theirs || t`(nothing)`}</blockquote>
          <div class="row tight wrap small">
            <Button
              variant="primary"
              onClick={() => settle([theirs, text].filter(Boolean).join(long ? "\n\n" : ", "))}
            >
              {t`Keep both`}
            </Button>
            <Button onClick={() => settle(text)}>{t`Keep mine`}</Button>
            <Button onClick={() => settle(theirs)}>{t`Keep theirs`}</Button>
          </div>
        </Card>
      )}
    </div>
  );
}
