import type { Row } from "../api/types";
import { find, scene as openScene, ownSeat, party } from "../campaign/state";
import { act, update } from "../campaign/writes";
import { t } from "../language";
import { type PlaceDraft, rebased, withCompany } from "../scenes/places";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { FormDialog } from "../ui/FormDialog";
import { TextField } from "../ui/TextField";
import { useDraft } from "../ui/useDraft";
import { useEnding } from "./useEnding";

const NOWHERE: PlaceDraft = { name: "", time: "", characters: [] };

interface Props {
  scene?: Row<"scenes">;
  onWritten?: () => unknown;
  onClose: () => void;
}

/** Changes the scene that it is given, or else starts the next. */
export function SceneDialog({ scene, onWritten, onClose }: Props) {
  const atTheTable = party.value.filter(({ seat }) => !find("seats", seat)?.away).map(({ id }) => id);
  const standing = scene?.places ?? [{ ...NOWHERE, characters: atTheTable }];
  // Once the scene or the party has changed, the draft's company is stale. Its words are still wanted.
  const from = JSON.stringify(standing);
  const [draft, setDraft] = useDraft(`places:${scene?.id ?? ownSeat.value?.id}`, {
    from,
    places: standing as PlaceDraft[],
  });
  const places = draft.from === from ? draft.places : rebased(draft.places, standing);
  const setPlaces = (places: PlaceDraft[]) => setDraft({ from, places });
  const change = (place: PlaceDraft, changes: Partial<PlaceDraft>) =>
    setPlaces(places.map((each) => (each === place ? { ...place, ...changes } : each)));
  const roams = (id: string) => Boolean(find("characters", id)?.roams);
  const [end, waiver] = useEnding(() => {
    setDraft(undefined);
    onWritten?.();
    onClose();
  }, !scene && Boolean(openScene.value));
  const write = (waive: boolean) =>
    scene ? update("scenes", scene.id, { places }) : act("start-scene", { places, waive });
  return (
    <>
      <FormDialog
        title={scene ? t`Scene ${scene.number}` : t`A new scene`}
        submitLabel={scene ? t`Change it` : t`Open the scene`}
        onSubmit={() => end(write)}
        onClose={onClose}
      >
        {places.map((place, index) => (
          <section key={index} class="stack tight" aria-label={t`Place ${index + 1}`}>
            {index > 0 && (
              <div class="row spread">
                <h3 class="rubric">{t`Meanwhile`}</h3>
                <Button
                  variant="quiet"
                  icon="trash"
                  onClick={() => setPlaces(places.filter((each) => each !== place))}
                >
                  {t`Drop this place`}
                </Button>
              </div>
            )}
            <TextField
              label={t`Where is it?`}
              hint={index === 0 ? t`You may leave these blank.` : undefined}
              value={place.name}
              onInput={(name) => change(place, { name })}
            />
            <TextField label={t`When?`} value={place.time} onInput={(time) => change(place, { time })} />
            {party.value.length > 0 && (
              <Choices
                multiple
                label={t`Who is there?`}
                options={party.value.map(({ id, true_name }) => ({ value: id, label: true_name }))}
                value={place.characters}
                onChange={(company) => setPlaces(withCompany(places, place, company, roams))}
              />
            )}
          </section>
        ))}
        <Button icon="plus" onClick={() => setPlaces([...places, { ...NOWHERE }])}>
          {t`Meanwhile, somewhere else`}
        </Button>
      </FormDialog>
      {waiver}
    </>
  );
}
