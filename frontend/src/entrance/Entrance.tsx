import { Looking } from "../device/Looking";
import { owner } from "../device/owner";
import { t } from "../language";
import { match, path } from "../router";
import { Button } from "../ui/Button";
import { TitlePage } from "../ui/TitlePage";
import { AccountPage } from "./AccountPage";
import { Home } from "./Home";
import { DeviceLink, Setup } from "./links";
import { fetchMe } from "./me";
import { Refused } from "./Refused";
import { useFetched } from "./useFetched";
import { Welcome } from "./Welcome";

/** Every page outside a campaign. Each asks afresh who is signed in, since the last may have changed that. */
export function Entrance() {
  return <Page key={path.value} />;
}

function Page() {
  const { data: me, refusal, reload } = useFetched(fetchMe, [owner.value]);
  if (refusal) return <Refused title="Fablekeep" refusal={refusal} onRetry={reload} />;
  if (!me) return <Looking />;
  const setup = match("/setup/:code");
  if (setup) return <Setup code={setup.code} />;
  const link = match("/link/:code");
  if (link) return <DeviceLink code={link.code} account={me.account} />;
  if (!(path.value === "/" || match("/account"))) return <NoSuchPage />;
  if (!me.account) return <Welcome openSignup={me.open_signup} onSignedIn={reload} />;
  if (match("/account")) return <AccountPage account={me.account} onChange={reload} />;
  return <Home key={me.account.public_id} account={me.account} />;
}

function NoSuchPage() {
  return (
    <TitlePage title={t`Off the path`} tagline={t`There is no page at this address.`}>
      <Button variant="primary" href="/">
        {t`Go home`}
      </Button>
    </TitlePage>
  );
}
