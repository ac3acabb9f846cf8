import { t } from "../language";
import { Button } from "../ui/Button";
import { installOffer, isInstalled } from "./install";

/** The way to an icon on the home screen, or why there is none. */
export function Install() {
  const offer = installOffer.value;
  if (!isSecureContext) return <WhatHttpsAdds />;
  if (isInstalled()) return null;
  if (offer) {
    const install = async () => {
      await offer.prompt();
      installOffer.value = undefined;
    };
    return (
      <div class="stack tight centered">
        <p class="aside">{t`Keep Fablekeep on your home screen. It opens even with no network.`}</p>
        <div class="row centered">
          <Button icon="home" onClick={install}>
            {t`Install the app`}
          </Button>
        </div>
      </div>
    );
  }
  if (!("standalone" in navigator && navigator.maxTouchPoints > 0)) return null;
  return (
    <p class="aside centered">
      {t`To keep Fablekeep on your home screen, tap Share, and then “Add to Home Screen”.`}
    </p>
  );
}

function WhatHttpsAdds() {
  return (
    <details class="small">
      <summary>{t`What would HTTPS add?`}</summary>
      <div class="stack tight">
        <p>{t`This address is plain HTTP. All of play works, and a page that is open carries on when the network drops.`}</p>
        <p>{t`With HTTPS you could also install the app, open it with no network, and keep the screen awake during a session. Nobody else on the Wi-Fi could read what you send.`}</p>
        <p class="aside">{t`Whoever runs this Fablekeep will find the steps in its manual, under “Connecting players”.`}</p>
      </div>
    </details>
  );
}
