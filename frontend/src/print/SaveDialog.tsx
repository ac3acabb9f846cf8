import "./SaveDialog.css";
import { useEffect, useState } from "preact/hooks";
import { catalogMoves } from "../api/catalog";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { toast } from "../ui/Toasts";
import type { Subject } from "./SaveButton";
import { heroineSheet } from "./saved/heroine";
import { midsummerSheet } from "./saved/midsummer";
import { asPdf, asPictures } from "./saved/pages";
import type { Strip } from "./saved/text";
import { typeset } from "./saved/typeset";

/** How long to wait for the rules before making a sheet without them. */
const PATIENCE_MS = 3000;
/** A browser may still be reading a download from its address. */
const DOWNLOAD_MS = 60_000;

interface Made {
  name: string;
  whole: boolean;
  strips: Strip[];
  pictures: File[];
  previews: string[];
}

export function SaveDialog({ of, title, onClose }: { of: Subject; title: string; onClose: () => void }) {
  const made = useMade(of);
  const ready = made === "failed" ? undefined : made;
  const footer = (
    <>
      <Button disabled={!ready} onClick={() => ready && savePdf(ready)}>
        {t`Save a PDF`}
      </Button>
      <Button variant="primary" disabled={!ready} onClick={() => ready && savePictures(ready.pictures)}>
        {t`Save a picture`}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <p class="aside small">{t`A copy to keep on this device, for when Fablekeep is out of reach.`}</p>
      {made === "failed" && <p role="alert">{failure()}</p>}
      {!made && <p role="status">{t`Inking the page…`}</p>}
      {ready && !ready.whole && (
        <p role="status">{t`The rules have not reached this device yet, so the moves are left out.`}</p>
      )}
      {ready?.previews.map((preview) => (
        <img
          key={preview}
          class="saved-sheet"
          src={preview}
          alt={t`The sheet of ${ready.name}`}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it is long, and a keyboard must be able to scroll it
          tabIndex={0}
        />
      ))}
    </Dialog>
  );
}

function useMade(of: Subject) {
  const [made, setMade] = useState<Made | "failed">();
  const whole = !("storybook" in of) || Boolean(catalogMoves());
  useEffect(() => {
    let previews: string[] = [];
    let wanted = true;
    async function make() {
      const sheet = "storybook" in of ? midsummerSheet(of) : heroineSheet(of);
      const strips = await typeset(sheet);
      const pictures = (await asPictures(strips)).map(
        (picture, index) => new File([picture], fileName(sheet.name, "png", index), { type: picture.type }),
      );
      if (!wanted) return;
      previews = pictures.map((picture) => URL.createObjectURL(picture));
      setMade({ name: sheet.name, whole, strips, pictures, previews });
    }
    const timer = setTimeout(() => make().catch(() => setMade("failed")), whole ? 0 : PATIENCE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
      for (const preview of previews) URL.revokeObjectURL(preview);
    };
  }, [of.id, whole]);
  return made;
}

function failure() {
  return t`This browser could not draw the sheet. Close some other tabs, and try again.`;
}

function fileName(name: string, extension: string, index = 0) {
  const letters = Array.from(name.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim());
  const stem = letters.slice(0, 40).join("").trim() || "Fablekeep";
  return `${stem}${index ? ` ${index + 1}` : ""}.${extension}`;
}

/** On a phone it is the share menu that leads to the photo library. Browsers have one only over HTTPS. */
async function savePictures(files: File[]) {
  if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ files })) {
    try {
      return await navigator.share({ files });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
  files.forEach(download);
}

async function savePdf({ name, strips }: Made) {
  try {
    download(new File([await asPdf(strips, name)], fileName(name, "pdf"), { type: "application/pdf" }));
  } catch {
    toast(failure(), { tone: "danger" });
  }
}

function download(file: File) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
