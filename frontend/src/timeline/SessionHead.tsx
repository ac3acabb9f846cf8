import { t } from "../language";
import "./Timeline.css";
import { Icon } from "../art/Icon";
import { addressOf } from "../journal/address";
import { type Heading, titleOf, whenOf } from "./sessions";

/** It leads to the session's recap, if there is one. */
export function SessionHead({ session }: { session: Heading }) {
  const words = (
    <div class="grow">
      <h3>{titleOf(session)}</h3>
      <p class="aside small">{whenOf(session)}</p>
    </div>
  );
  if (!session.recap) return <div class="session-head row">{words}</div>;
  return (
    <a class="session-head row tight" href={addressOf("recaps", session.recap)}>
      {words}
      <span class="small">{t`Recap`}</span>
      <Icon name="chevron" size={18} />
    </a>
  );
}
