import { worldQuestions } from "../api/catalog";
import { screen } from "../campaign/state";
import { t } from "../language";
import { BackLink } from "../ui/BackLink";
import { Section } from "../ui/Section";
import { GroundRules } from "./GroundRules";
import { Question } from "./Question";

export function World() {
  return (
    <>
      <BackLink to={screen("lore")}>{t`Lore`}</BackLink>
      <Section title={t`Our world`}>
        <p class="aside">
          {t`Talk each question over, and let anybody write the answer down. Or put it to a vote.`}
        </p>
        <div class="grid even">
          {worldQuestions()?.map((question) => (
            <Question key={question.topic} question={question} />
          ))}
        </div>
      </Section>
      <GroundRules />
    </>
  );
}
