import { chapterTemplates } from "../ideas/catalog";
import { t } from "../language";
import { Dialog } from "../ui/Dialog";
import { TextField } from "../ui/TextField";
import { useDraft } from "../ui/useDraft";
import { chapterOf, chaptersOf, type Story } from "./cast";
import { DeedButton } from "./DeedButton";
import type { Turn } from "./useTurn";

export function TemplateDialog({ turn: { story, play }, onClose }: { turn: Turn; onClose: () => void }) {
  const [title, setTitle] = useDraft(`chapter-title:${story.id}`, "");
  async function begin(template?: string) {
    if (!(await play("begin-chapter", { template, title: title.trim() || undefined }))) return;
    setTitle(undefined);
    onClose();
  }
  return (
    <Dialog title={t`What is chapter ${story.chapter + 1} about?`} onClose={onClose}>
      <TextField label={t`Its title, if you like`} autocomplete="off" value={title} onInput={setTitle} />
      <div class="deed-grid">
        {chapterTemplates().map(({ key, name, text }) => {
          const used = chaptersOf(story).find(({ template }) => template === key);
          return (
            <DeedButton key={key} name={name} onClick={() => begin(key)}>
              {text} {used && <em>{t`You played this in chapter ${used.number}.`}</em>}
            </DeedButton>
          );
        })}
        <DeedButton name={t`Something else`} onClick={() => begin()}>
          {t`A scene of your own.`}
        </DeedButton>
      </div>
    </Dialog>
  );
}

/** What the chapter's template has for the narrator to borrow. */
export function TemplateNotes({ story }: { story: Story }) {
  const template = chapterTemplates().find(({ key }) => key === chapterOf(story)?.template);
  if (!template) return null;
  const lists = [
    [t`Where it might be`, template.places],
    [t`Who might be there`, template.characters],
    [t`The Challenge might be`, template.challenges],
  ] as const;
  return (
    <details class="card template-notes">
      <summary>{t`Ideas from ${template.name}`}</summary>
      <div class="stack tight small">
        <p>{template.text}</p>
        {lists.map(
          ([heading, ideas = []]) =>
            ideas.length > 0 && (
              <div key={heading}>
                <h3 class="rubric">{heading}</h3>
                <ul>
                  {ideas.map((idea) => (
                    <li key={idea}>{idea}</li>
                  ))}
                </ul>
              </div>
            ),
        )}
      </div>
    </details>
  );
}
