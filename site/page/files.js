// The files that a call wrote, as addresses for links and frames.

/** @type {Record<string, string>} */
const mediaTypes = { svg: "image/svg+xml", html: "text/html;charset=utf-8" };
/** As long as the server keeps a download. */
const keptMs = 120_000;

/**
 * The size and the limits are those of the command line's PNG.
 * @param {Blob} svg
 * @returns {Promise<Blob>}
 */
async function pngOf(svg) {
  const [dotsPerInch, mostPixels, longestSide] = [300, 16e6, 30_000];
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(
    dotsPerInch / 96,
    Math.sqrt(mostPixels / (width * height)),
    longestSide / Math.max(width, height),
  );
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  canvas.getContext("2d", { alpha: false })?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("This browser cannot make so large a PNG. Take the SVG.");
  return png;
}

/**
 * What to ask the engine for: the browser makes a PNG from an SVG.
 * @param {Record<string, string>} write
 */
export function askedOfEngine(write) {
  return Object.fromEntries(Object.entries(write).map(([option, ending]) => [option, ending.replace("png", "svg")]));
}

/**
 * Puts an address wherever the answer names a file.
 * @param {Record<string, unknown>} answer
 * @param {Map<string, Blob[]>} files In pieces, by names such as "figure.svg".
 * @param {Record<string, string>} write
 */
export async function linkFiles(answer, files, write) {
  for (const [name, pieces] of files) {
    const [option, ending] = name.split(".");
    const written = new Blob(pieces, { type: mediaTypes[ending] ?? "application/octet-stream" });
    const href = URL.createObjectURL(write[option] === "png" ? await pngOf(written) : written);
    setTimeout(() => URL.revokeObjectURL(href), keptMs);
    for (const key of Object.keys(answer)) {
      if (answer[key] === name) answer[key] = href;
    }
  }
}
