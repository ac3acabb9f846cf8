import { useEffect } from "preact/hooks";
import { t } from "../language";
import { announce } from "../ui/announce";
import { toast } from "../ui/Toasts";

const OUT_OF_SIGHT_PX = 120;

/** Tells of a new card. It comes at the top of the page, which its player may have scrolled away from. */
export function useArrival(news: string | false | undefined, { urgent = true } = {}) {
  useEffect(() => {
    if (!news) return;
    if (urgent && scrollY > OUT_OF_SIGHT_PX)
      toast(news, { action: { label: t`Show`, run: () => scrollTo(0, 0) } });
    else announce(news);
  }, [news, urgent]);
}
