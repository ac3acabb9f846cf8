import { t } from "../language";
import "./Stage.css";
import { Flourish } from "../art/Flourish";
import { rows } from "../campaign/state";
import { Badge } from "../ui/Badge";
import { Card } from "../ui/Card";
import { classes } from "../ui/classes";
import { chapterOf, foeOf, type Story } from "./cast";
import { awaited, guide, turnWords, whereabouts } from "./guide";
import { Told } from "./Told";
import { useNews } from "./useNews";
import { Verdicts } from "./Verdicts";

/** Where the story is, whose turn it is, and what to do. Without a seat, it speaks to the whole table. */
export function Stage({ story, seat }: { story: Story; seat?: string }) {
  useNews();
  const { heading, steps, at } = whereabouts(story);
  const chapter = chapterOf(story);
  const passage = passageOnStage(story);
  return (
    <Card variant="gilded" class="stage stack">
      <div class="stack tight centered">
        <h2 id="stage" tabIndex={-1}>
          {heading}
        </h2>
        {chapter?.title && <p class="aside stage-title">{chapter.title}</p>}
        {steps.length === 0 && <Flourish width={160} />}
      </div>
      {steps.length > 0 && (
        <ol class="stage-steps" aria-label={t`Steps`}>
          {steps.map((step, index) => (
            <li
              key={step}
              class={classes(index < at && "past")}
              aria-current={index === at ? "step" : undefined}
            >
              {step}
            </li>
          ))}
        </ol>
      )}
      {story.phase !== "ended" && (
        <p
          role="status"
          class={classes("stage-turn", awaited(story).some((each) => each === seat) && "mine")}
        >
          {turnWords(story, seat)}
        </p>
      )}
      <p class="stage-guide">{guide(story, seat)}</p>
      {chapter?.featured && (
        <p class="row centered">
          <Badge tone="danger" icon="sword">
            {t`${foeOf(story)} is here`}
          </Badge>
        </p>
      )}
      <Verdicts story={story} />
      {passage && <Told passage={passage} />}
    </Card>
  );
}

/** The Challenge while it is being faced, and otherwise the last thing that was written in this part. */
export function passageOnStage(story: Story) {
  const chapter = chapterOf(story);
  const told = rows("passages").filter(
    (passage) =>
      passage.story === story.id &&
      (chapter ? passage.chapter === chapter.id : passage.phase === story.phase),
  );
  if (story.phase === "between") return undefined;
  const challenge = story.phase === "challenge" && told.filter(({ topic }) => topic === "challenge").at(-1);
  return challenge || told.at(-1);
}
