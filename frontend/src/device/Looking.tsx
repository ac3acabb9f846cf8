import { useEffect, useState } from "preact/hooks";
import { t } from "../language";
import { Button } from "../ui/Button";
import { TitlePage } from "../ui/TitlePage";

const BLINK_MS = 1500;

/** Nothing at first, since the wait is mostly too short to read a word in. */
export function Looking({ wayHome = false }) {
  const [long, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), BLINK_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!long) return null;
  return (
    <TitlePage
      title={t`One moment`}
      tagline={t`Looking for the table… Is the host's computer awake, and are you on its Wi-Fi?`}
    >
      {wayHome && <Button href="/">{t`Go home`}</Button>}
    </TitlePage>
  );
}
