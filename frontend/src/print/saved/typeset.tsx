import { Flourish } from "../../art/Flourish";
import { t } from "../../language";
import { drawn, ifAtHand, loaded, newCanvas, token } from "./ink";
import type { Entry, Part, SavedSheet, Track } from "./sheet";
import { alongside, COLUMN, fontOf, lines, type Pen, type Strip, type Style, take } from "./text";
import { readsRightToLeft } from "./wrap";

const BODY: Style = { size: 16 };
const NAME: Style = { size: 17, face: "bold" };
const NOTE: Style = { size: 15, face: "italic", colour: "--ochre" };
const LABEL: Style = { size: 15, face: "bold", colour: "--madder" };
const TITLE: Style = { size: 23, face: "bold", colour: "--madder", leads: true };
const LIKENESS = 116;
const SHORT_ENTRY = 10;
const TOKEN = 28;
const MOST_TOKENS = 9;

/** The whole sheet as one long column. */
export async function typeset(sheet: SavedSheet): Promise<Strip[]> {
  const [portrait, emblem, flourish] = await Promise.all([
    sheet.portrait ? ifAtHand(loaded(sheet.portrait)) : undefined,
    drawn(sheet.emblem),
    drawn(<Flourish />),
    fetchType(sheet),
  ]);
  const ruler = newCanvas(1, 1);
  const ornament = { height: 40, draw: (pen: Pen) => pen.drawImage(flourish, COLUMN / 2 - 100, 8, 200, 24) };
  const today = new Date().toLocaleDateString(undefined, { dateStyle: "long" });
  return [
    { height: LIKENESS + 12, draw: (pen) => likeness(pen, portrait, emblem) },
    ...lines(ruler, sheet.rubric, { ...LABEL, centred: true }),
    ...lines(ruler, sheet.name, { size: sheet.name.length > 36 ? 26 : 38, face: "bold", centred: true }),
    ...lines(ruler, sheet.subtitles.filter(Boolean).join("\n"), { ...NOTE, size: 17, centred: true }),
    ornament,
    ...(sheet.stats.length > 0 ? [{ height: 92, draw: (pen: Pen) => stats(pen, sheet.stats) }] : []),
    ...(await Promise.all(sheet.tracks.map(track))),
    ...sheet.parts.flatMap((each) => part(ruler, each)),
    { height: 14 },
    ...lines(ruler, t`Saved from Fablekeep on ${today}`, { ...NOTE, size: 13, centred: true }),
  ];
}

/** The font comes in a file for each alphabet, and a canvas does not wait for one. */
function fetchType({ name, rubric, subtitles, stats, parts }: SavedSheet) {
  const text = JSON.stringify([name, rubric, subtitles, stats, parts, new Date()]);
  return Promise.all([BODY, NAME, NOTE].map((style) => ifAtHand(document.fonts.load(fontOf(style), text))));
}

function likeness(pen: Pen, portrait: HTMLImageElement | undefined, emblem: HTMLImageElement) {
  const [left, radius] = [(COLUMN - LIKENESS) / 2, LIKENESS / 2];
  pen.drawImage(emblem, left, 0, LIKENESS, LIKENESS);
  if (!portrait) return;
  const { naturalWidth: width, naturalHeight: height } = portrait;
  const side = Math.min(width, height);
  // The emblem's gilt rim is left showing, as a frame.
  pen.beginPath();
  pen.arc(COLUMN / 2, radius, radius * 0.84, 0, 2 * Math.PI);
  pen.clip();
  pen.fillStyle = token("--ivory");
  pen.fill();
  const inset = radius * 0.16;
  const span = LIKENESS - 2 * inset;
  pen.drawImage(
    portrait,
    (width - side) / 2,
    (height - side) / 2,
    side,
    side,
    left + inset,
    inset,
    span,
    span,
  );
}

function stats(pen: Pen, faces: SavedSheet["stats"]) {
  const gap = 5;
  const width = (COLUMN + gap) / faces.length - gap;
  pen.textAlign = "center";
  for (const [place, { label, value, highlighted }] of faces.entries()) {
    const left = place * (width + gap);
    pen.beginPath();
    pen.roundRect(left, 2, width, 78, [30, 30, 5, 5]);
    pen.strokeStyle = token("--gold-deep");
    pen.lineWidth = highlighted ? 2.5 : 0.8;
    pen.fillStyle = token("--gold-pale");
    if (highlighted) pen.fill();
    pen.stroke();
    take(pen, { size: 32, face: "bold" });
    pen.fillText(value, left + width / 2, 46);
    take(pen, { ...LABEL, size: 13.5 });
    pen.fillText(label, left + width / 2, 68, width - 6);
  }
}

async function track({ label, count, of = count, full, empty = full }: Track): Promise<Strip> {
  const [filled, unfilled] = await Promise.all([drawn(full), drawn(empty)]);
  const places = Math.max(count, of);
  const inFigures = places === 0 || places > MOST_TOKENS;
  const left = COLUMN - MOST_TOKENS * (TOKEN + 2);
  return {
    height: TOKEN + 6,
    draw(pen) {
      take(pen, { ...LABEL, size: 17 });
      pen.fillText(label, 0, 20, left - 6);
      for (let place = 0; place < (inFigures ? 1 : places); place++) {
        pen.drawImage(place < count ? filled : unfilled, left + place * (TOKEN + 2), 0, TOKEN, TOKEN);
      }
      take(pen, { size: 20, face: "bold" });
      if (inFigures) pen.fillText(of > count ? t`${count} of ${of}` : String(count), left + TOKEN + 8, 21);
    },
  };
}

function part(ruler: Pen, { title, entries }: Part): Strip[] {
  if (entries.length === 0) return [];
  const rule = (pen: Pen) => {
    pen.fillStyle = token("--gold-deep");
    pen.fillRect(0, 2, COLUMN, 0.8);
  };
  return [
    { height: 12 },
    ...lines(ruler, title, TITLE),
    { height: 9, leads: true, draw: rule },
    ...entries.flatMap((each) => entry(ruler, each)),
  ];
}

function entry(ruler: Pen, { name, note, text, results = [] }: Entry): Strip[] {
  const width = (words: string, style: Style) => {
    take(ruler, style);
    return ruler.measureText(words).width;
  };
  const indent = Math.max(...results.map(([total]) => width(total, LABEL) + 12));
  const body = [
    ...lines(ruler, text, BODY),
    ...results.flatMap(([total, outcome]) =>
      alongside(lines(ruler, outcome, { ...BODY, indent }), (pen) => {
        take(pen, LABEL);
        pen.fillText(total, 0, BODY.size * 0.95);
      }),
    ),
  ];
  const shareALine =
    name && note && !readsRightToLeft(name) && width(name, NAME) + width(note, NOTE) + 14 <= COLUMN;
  const head = shareALine
    ? alongside(lines(ruler, name, NAME), (pen) => {
        take(pen, NOTE);
        pen.textAlign = "right";
        pen.fillText(note, COLUMN, NAME.size * 0.95);
      })
    : [...lines(ruler, name, NAME), ...lines(ruler, note, NOTE)];
  // A short entry is kept in one column. A long one may be cut, but not straight after its name.
  const all = [...head, ...body];
  const held = all.length <= SHORT_ENTRY ? all.length - 1 : head.length + 1;
  return [...all.map((strip, place) => ({ ...strip, leads: place < held })), { height: body.length ? 9 : 4 }];
}
