import { useFetched } from "../entrance/useFetched";
import { listed, t } from "../language";
import { typedNames } from "./faces";
import { rendered } from "./reading";

/** Tells a writer, before they save, which of their links lead nowhere. */
export function UnknownNames({ text }: { text: string }) {
  const typed = [...new Set(typedNames(text))].map((name) => `[[${name}]]`).join("");
  const { data } = useFetched(async () => (typed ? (await rendered(typed)).unknown : []), [typed]);
  const names = listed((typed && data ? data : []).map((name) => t`“${name}”`));
  return (
    <div role="status">
      {names && (
        <p class="unknown-names small">
          {t`No link can be made for ${names}. Pick a name from the list, or readers will see plain words.`}
        </p>
      )}
    </div>
  );
}
