import { scene, session } from "../campaign/state";
import { plural, t } from "../language";

export function SceneTitle() {
  const [rubric, title] = whereWeAre();
  return (
    <div>
      <p class="rubric">{rubric}</p>
      <h2>{title}</h2>
    </div>
  );
}

function whereWeAre() {
  if (!session.value) return [t`Before the first session`, t`Once upon a time…`];
  const name = t`Session ${session.value.number}`;
  if (session.value.status === "ending") return [name, t`Wrapping up…`];
  if (session.value.status === "ended")
    return [t`Session ${session.value.number} has ended`, t`Until next time`];
  if (!scene.value) return [name, t`Between scenes`];
  const { number, places } = scene.value;
  const [first, ...others] = places;
  const where = others.length
    ? plural(places.length, "In {0} place", "In {0} places at once")
    : [first?.name, first?.time].filter(Boolean).join(", ");
  return where ? [t`Session ${session.value.number} · Scene ${number}`, where] : [name, t`Scene ${number}`];
}
