import { catalogMoves, figures, storybooks } from "../api/catalog";
import { find, screen } from "../campaign/state";
import { t } from "../language";
import { EmptyState } from "../ui/EmptyState";
import { Head } from "./Head";
import { Lists } from "./Lists";
import { PrintView } from "./PrintView";

export function PrintedSheet({ id }: { id: string }) {
  const character = find("characters", id);
  const ready = [catalogMoves(), storybooks(), figures()].every(Boolean);
  return (
    <PrintView
      title={character?.true_name ?? ""}
      label={t`The printed sheet`}
      back={{ to: screen(`sheet/${id}`), label: t`Back to the Sheet` }}
      instead={!character && <EmptyState title={t`That sheet is not here`} />}
    >
      {ready && character && (
        <>
          <Head character={character} />
          <Lists character={character} />
        </>
      )}
    </PrintView>
  );
}
