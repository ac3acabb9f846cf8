/** A4, in points. */
const [WIDTH, HEIGHT] = [595.28, 841.89];

interface Page {
  width: number;
  height: number;
  jpeg: Blob;
}

/** Each page is one picture, so that every alphabet that the phone can draw comes out, with no font to embed. */
// Not for translation.
export function pdf(pages: Page[], title: string) {
  const firstObjectOf = (page: number) => 4 + 3 * page;
  const painting = `${WIDTH} 0 0 ${HEIGHT} 0 0 cm /Sheet Do`;
  const objects: BlobPart[][] = [
    ["<< /Type /Catalog /Pages 2 0 R >>"],
    [
      `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, page) => `${firstObjectOf(page)} 0 R`).join(" ")}] >>`,
    ],
    [`<< /Title <FEFF${inUtf16(title)}> /Producer (Fablekeep) >>`],
    ...pages.flatMap(({ width, height, jpeg }, page) => [
      [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${WIDTH} ${HEIGHT}] /Contents ${firstObjectOf(page) + 1} 0 R`,
        ` /Resources << /XObject << /Sheet ${firstObjectOf(page) + 2} 0 R >> >> >>`,
      ],
      [`<< /Length ${painting.length} >>\nstream\n${painting}\nendstream`],
      [
        `<< /Type /XObject /Subtype /Image /Width ${width} /Height ${height} /ColorSpace /DeviceRGB`,
        ` /BitsPerComponent 8 /Filter /DCTDecode /Length ${jpeg.size} >>\nstream\n`,
        jpeg,
        "\nendstream",
      ],
    ]),
  ];
  let file = new Blob(["%PDF-1.4\n"]);
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [place, parts] of objects.entries()) {
    index += `${String(file.size).padStart(10, "0")} 00000 n \n`;
    file = new Blob([file, `${place + 1} 0 obj\n`, ...parts, "\nendobj\n"]);
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R /Info 3 0 R >>\n`;
  return new Blob([file, index, trailer, `startxref\n${file.size}\n%%EOF\n`], { type: "application/pdf" });
}

function inUtf16(text: string) {
  return text.replace(/[\s\S]/g, (unit) => unit.charCodeAt(0).toString(16).padStart(4, "0"));
}
