import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Prompt } from "../api/types";
import { t } from "../language";
import { searchItems } from "../sheet/search";
import { TextField } from "../ui/TextField";

const MOST_TO_READ_THROUGH = 15;

export const isLong = (prompt: Prompt) => prompt.options.length > MOST_TO_READ_THROUGH;

interface Props {
  prompt: Prompt;
  picks: string[];
  children: (found: Prompt["options"]) => ComponentChildren;
}

/** What has been picked stays in the list whatever the search, so that it can be put back. */
export function SearchedOptions({ prompt: { options }, picks, children }: Props) {
  const [search, setSearch] = useState("");
  const found = searchItems(
    options.map((option) => ({ ...option, name: option.label, retired: false })),
    search,
  );
  const kept = options.filter(({ key }) => picks.includes(key) && !found.some((each) => each.key === key));
  return (
    <>
      <TextField
        label={t`Search the options`}
        hideLabel
        type="search"
        placeholder={t`Search all ${options.length}`}
        value={search}
        onInput={setSearch}
      />
      <div class="prompt-found">
        {found.length === 0 && <p class="aside">{t`Nothing here goes by that name.`}</p>}
        {children([...found, ...kept])}
      </div>
    </>
  );
}
