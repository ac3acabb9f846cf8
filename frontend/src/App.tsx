import { Campaign } from "./campaign/Campaign";
import { Join } from "./entrance/Join";
import { lazy, match } from "./router";
import { Toasts } from "./ui/Toasts";

const Display = lazy(() => import("./display/Display").then((m) => m.Display));
const Entrance = lazy(() => import("./entrance/Entrance").then((m) => m.Entrance));

export function App() {
  return (
    <>
      <Page />
      <Toasts />
    </>
  );
}

function Page() {
  const campaign = match("/c/:id/*");
  if (campaign) return <Campaign key={campaign.id} id={campaign.id} />;
  const join = match("/join/:code");
  if (join) return <Join key={join.code} code={join.code} />;
  const tv = match("/tv/:code");
  if (tv) return <Display key={tv.code} code={tv.code} />;
  return <Entrance />;
}
