import { narrating, screen } from "../campaign/state";
import { t } from "../language";
import { Button } from "../ui/Button";

export function PaperLink() {
  return narrating.value ? (
    <Button variant="quiet" icon="sheet" href={screen("desk/paper")}>
      {t`Continue from paper`}
    </Button>
  ) : null;
}
