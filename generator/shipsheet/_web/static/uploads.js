// A user's files, made ready to send to Python.

import { h } from "./dom.js";
import { ask, Refusal } from "./server.js";

const MOST_ACROSS = 1600; // pixels; more than any page prints

export const isPicture = (file) => /\.(png|jpe?g|svg|webp|gif|avif)$/i.test(file.name);

export function chooseFiles(accept, take, { multiple = false } = {}) {
  h("input", { type: "file", multiple, accept, onchange: (event) => take([...event.target.files]) }).click();
}

export function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Refusal(`${file.name} cannot be read. To bring a folder, zip it.`));
    reader.readAsDataURL(file);
  });
}

/** Upright, no larger than is needed, and without the record of where it was taken. */
export async function plainPicture(file) {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Refusal(`${file.name} is not a whole picture; save it again as PNG or JPEG.`);
  });
  const scale = Math.min(1, MOST_ACROSS / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const context = canvas.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  const isJpeg = /\.jpe?g$/i.test(file.name);
  const blob = await canvas.convertToBlob({ type: isJpeg ? "image/jpeg" : "image/png", quality: 0.92 });
  return new File([blob], file.name.replace(/\.(webp|gif|avif)$/i, ".png"));
}

/** The picture is saved beside the open file, which then names it. */
export async function usePicture(session, path, file) {
  const files = [await encoded(/\.svg$/i.test(file.name) ? file : await plainPicture(file))];
  const { name } = await ask("add-picture", { file: session.file, files });
  await session.edit({ action: "set", path, value: name });
}
