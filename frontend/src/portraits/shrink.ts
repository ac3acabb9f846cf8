const SHORT_SIDE = 1024;

/** The picture in base64, and smaller if this browser can read it. If not, the server may. */
export async function forSending(file: Blob, shortSide = SHORT_SIDE) {
  const url = await shrunk(file, shortSide).catch(() => asDataUrl(file));
  return url.slice(url.indexOf(",") + 1);
}

async function shrunk(file: Blob, shortSide: number) {
  const picture = await createImageBitmap(file, { imageOrientation: "from-image" });
  const scale = Math.min(1, shortSide / Math.min(picture.width, picture.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(picture.width * scale);
  canvas.height = Math.round(picture.height * scale);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("No canvas");
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  return canvas.toDataURL(file.type === "image/jpeg" ? file.type : "image/webp", 0.92);
}

function asDataUrl(file: Blob) {
  return new Promise<string>((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsDataURL(file);
  });
}
