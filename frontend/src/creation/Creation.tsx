import { t } from "../language";
import "./Creation.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { catalogItems, catalogMoves, figures, storybooks } from "../api/catalog";
import { Refusal } from "../api/client";
import type { Character, Seat } from "../api/types";
import { Likeness } from "../art/Likeness";
import { find, narrating, ownSeat, party, screen } from "../campaign/state";
import { catchUp } from "../campaign/sync";
import { withUndo } from "../campaign/undo";
import { create } from "../campaign/writes";
import { navigate, query } from "../router";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { toast } from "../ui/Toasts";
import { characterOf, type Step } from "./draft";
import { highlightsStep } from "./highlightsStep";
import { itemsStep } from "./itemsStep";
import { lifeStep } from "./lifeStep";
import { lookStep } from "./lookStep";
import { movesStep } from "./movesStep";
import { namesStep } from "./namesStep";
import { portraitStep } from "./portraitStep";
import { renownStep } from "./renownStep";
import { statsStep } from "./statsStep";
import { storybookStep } from "./storybookStep";
import { useSavedDraft } from "./useSavedDraft";

const STEPS = [
  storybookStep,
  namesStep,
  lookStep,
  portraitStep,
  lifeStep,
  statsStep,
  movesStep,
  renownStep,
  itemsStep,
  highlightsStep,
];

export function Creation() {
  const seat = (narrating.value && find("seats", query.value.get("seat"))) || ownSeat.value;
  const loaded = [storybooks(), catalogItems(), catalogMoves(), figures()].every(Boolean);
  return seat && loaded ? <Steps key={seat.id} seat={seat} /> : null;
}

function Steps({ seat }: { seat: Seat }) {
  const { draft, saved, change, save, discard } = useSavedDraft(seat);
  const [sending, setSending] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  const book = storybooks()?.find(({ key }) => key === draft.storybook);

  // Nobody gets past an unfinished step. While sending, though, the storybook's new holder is this character.
  const named = query.value.get("step");
  const asked = STEPS.find(({ slug }) => slug === (named ?? draft.step)) ?? storybookStep;
  const step = STEPS.find((each) => each === asked || (!sending && each.lacks?.(draft, book))) ?? asked;
  const index = STEPS.indexOf(step);
  const [previous, next] = [STEPS[index - 1], STEPS[index + 1]];
  const lacking = step.lacks?.(draft, book);
  const playing = party.value.filter((character) => character.seat === seat.id);
  const mentor = playing.find(({ seeks_apprentice }) => seeks_apprentice);
  const taken = mentor || narrating.value || sending ? undefined : playing[0];

  useEffect(() => {
    if (step.slug !== named && !taken && !sending) navigate(addressOf(step), { replace: true });
  }, [step, named]);

  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
    if (book && !sending && step.slug !== draft.step) change({ step: step.slug });
  }, [step]);

  async function finish() {
    if (!book) return;
    setSending(true);
    try {
      const links = { seat: seat.id, mentor: mentor?.id, draft: (await save())?.id };
      const made = await create("characters", { ...links, ...characterOf(draft, book) });
      navigate(screen(narrating.value || mentor ? `sheet/${made.id}` : "sheet"), { replace: true });
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      const [field = "", why = refusal.message] = Object.entries(refusal.errors ?? {})[0] ?? [];
      const atFault = STEPS.find(({ fields }) => fields?.includes(field));
      if (atFault) navigate(addressOf(atFault));
      toast(why, { tone: "danger" });
      await catchUp();
      setSending(false);
    }
  }

  if (taken) return <AlreadyPlaying character={taken} />;
  // The draft is gone a moment before the new sheet opens.
  if (sending && !book) return null;
  const whereabouts = [
    t`Step ${index + 1} of ${STEPS.length}`,
    seat.id !== ownSeat.value?.id && t`For ${seat.name}`,
    mentor && t`${mentor.true_name}'s apprentice`,
  ];
  return (
    <div class="creation stack">
      <div class="row">
        <Likeness of={{ storybook: draft.storybook, portrait_url: saved?.portrait_url ?? null }} />
        <div class="grow">
          <p class="rubric">{whereabouts.filter(Boolean).join(" · ")}</p>
          <h2 ref={heading} tabIndex={-1}>
            {step.title}
          </h2>
        </div>
      </div>
      <div class="creation-progress" style={{ "--done": (index + 1) / STEPS.length }} />
      <step.Body {...{ seat, draft, saved, book, change }} />
      {!previous && draft.true_name && (
        <Button variant="quiet" icon="trash" onClick={() => withUndo(discard())}>
          {t`Forget ${draft.true_name}, and start afresh`}
        </Button>
      )}
      <div class="creation-foot row tight">
        {previous && (
          <Button icon="back" href={addressOf(previous)}>
            {t`Back`}
          </Button>
        )}
        <p class="grow aside small" role="status">
          {lacking || step.status?.(draft, book)}
        </p>
        {next ? (
          <Button variant="primary" href={addressOf(next)} disabled={Boolean(lacking)}>
            {t`Next`}
          </Button>
        ) : (
          <Button variant="primary" onClick={finish}>
            {t`Step into the tale`}
          </Button>
        )}
      </div>
    </div>
  );
}

function addressOf({ slug }: Step) {
  const params = new URLSearchParams(query.value);
  params.set("step", slug);
  return `${screen("new-character")}?${params}`;
}

function AlreadyPlaying({ character }: { character: Character }) {
  return (
    <EmptyState
      title={t`You are ${character.true_name}`}
      art={<Likeness of={character} size={84} />}
      action={
        <Button variant="primary" href={screen("sheet")}>
          {t`Open your sheet`}
        </Button>
      }
    >
      {t`A second character comes with the advanced improvement Take an apprentice, or from the narrator.`}
    </EmptyState>
  );
}
