import "./Keeping.css";
import { BookSection } from "../book/BookSection";
import { narrating, screen } from "../campaign/state";
import { t } from "../language";
import { BackLink } from "../ui/BackLink";
import { Section } from "../ui/Section";
import { ExportJob } from "./ExportJob";

export function Keeping() {
  return (
    <div class="keeping stack loose">
      <BackLink to={screen("lore")}>{t`Lore`}</BackLink>
      <Section title={t`Keep a copy`}>
        <p>
          {t`One zip holds all of this campaign that you can see, with its pictures, homebrew and chronicle. Import it from Home, here or on another Fablekeep, and the tale goes on as a new campaign.`}
        </p>
        <p class="aside">
          {narrating.value
            ? t`It holds the narrator's secrets, so mind who gets it. Other people's private notes are left out. It never holds accounts or invites.`
            : t`Other people's private notes are left out, and so are the narrator's secrets. To move the whole table, ask the narrator for their copy. It never holds accounts or invites.`}
        </p>
        <ExportJob format="archive" label={t`Export the campaign`} variant="primary" />
      </Section>
      <BookSection />
      <Section title={t`For Obsidian`}>
        <p>
          {t`A folder of Markdown notes, one for each recap, person, place and note that you can see, with links that work. Unzip it, and open it as a vault. It is for reading, and cannot be imported.`}
        </p>
        <ExportJob format="vault" label={t`Export as a vault`} />
      </Section>
    </div>
  );
}
