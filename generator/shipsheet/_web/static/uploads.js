// A user's files, made ready to send to Python.

import { h } from "./dom.js";
import { ask, Refusal } from "./server.js";

const MOST_ACROSS = 1600; // pixels; more than any page prints

const JPEG = /\.(jpe?g|jfif|jpe|pjp(eg)?)$/i;
const KEEPS_ITS_NAME = /\.(png|jpe?g|jfif)$/i;
const OTHER_FORMAT = /\.(webp|gif|avif|bmp|tiff?|hei[cf]|jxl|ico|psd|svgz)$/i;

const isSvg = (file) => /\.svg$/i.test(file.name);
export const isPhoto = (file) => KEEPS_ITS_NAME.test(file.name);
export const isPicture = (file) =>
  isSvg(file) || isPhoto(file) || JPEG.test(file.name) || OTHER_FORMAT.test(file.name) || file.type.startsWith("image/");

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

/** Upright, in sRGB, no larger than is needed, and without the record of where it was taken. */
export async function plainPicture(file) {
  const bitmap = await createImageBitmap(file).catch(() => {
    const format = file.name.match(OTHER_FORMAT)?.[1].toUpperCase();
    const fault = format ? `cannot be read as ${format} by this browser` : "is not a whole picture";
    throw new Refusal(`${file.name} ${fault}; save it again as PNG, JPEG or SVG.`);
  });
  const scale = Math.min(1, MOST_ACROSS / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const context = canvas.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  const isJpeg = JPEG.test(file.name);
  const blob = await canvas.convertToBlob({ type: isJpeg ? "image/jpeg" : "image/png", quality: 0.92 });
  return new File([blob], isPhoto(file) ? file.name : file.name.replace(/(\.[^.]*)?$/, isJpeg ? ".jpg" : ".png"));
}

/** Gives the name by which the file `beside` can use it. */
export async function savePicture(file, beside) {
  const files = [await encoded(isSvg(file) ? file : await plainPicture(file))];
  return (await ask("add-picture", { file: beside, files })).name;
}

/** The picture is saved beside the open file, which then names it. */
export async function usePicture(session, path, file) {
  await session.settled();
  await session.edit({ action: "set", path, value: await savePicture(file, session.file) });
}
