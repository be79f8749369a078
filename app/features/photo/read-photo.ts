import { imageDimensionsFromData } from 'image-dimensions';
import { contextOf } from '../../ui/canvas.ts';

/** The largest phone cameras take 200 megapixels, in files of up to about 60 MB. */
export const PHOTO_LIMITS = { megabytes: 100, megapixels: 210 };
/** The range of the longer side that a photo is scaled into. Every phone can hold a canvas of 4096 × 4096 pixels. */
const LONGER_SIDE = { least: 1600, most: 4096 };
const ADVICE = 'Choose a JPEG, PNG or WebP photo.';

/** Gives the file's format, after checking its size from its header alone. */
async function checkedFormat(file: File): Promise<string> {
  const { megabytes, megapixels } = PHOTO_LIMITS;
  if (file.size > megabytes * 1e6)
    throw new Error(`${file.name} has ${Math.ceil(file.size / 1e6)} MB, and a photo may have ${megabytes} MB at most.`);
  const header = imageDimensionsFromData(new Uint8Array(await file.arrayBuffer()));
  if (!header) throw new Error(`${file.name} is not a photo that can be read here. ${ADVICE}`);
  if (header.width * header.height > megapixels * 1e6)
    throw new Error(
      `${file.name} has ${header.width} × ${header.height} pixels, and a photo may have ${megapixels} million at most.`,
    );
  return header.type;
}

/** Decodes a photo the right way up. It throws an error whose message can be shown to the user. */
export async function readPhoto(file: File): Promise<HTMLCanvasElement> {
  const format = await checkedFormat(file);
  // The browser applies the EXIF orientation as it decodes.
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(
      format === 'heic'
        ? `${file.name} is a HEIC photo, which this browser cannot decode. Export it as JPEG, and choose that.`
        : `This browser cannot decode ${file.name}, which may be damaged. ${ADVICE}`,
    );
  });
  try {
    const longer = Math.max(bitmap.width, bitmap.height);
    const scale = Math.min(Math.max(longer, LONGER_SIDE.least), LONGER_SIDE.most) / longer;
    const [width, height] = [Math.round(bitmap.width * scale) || 1, Math.round(bitmap.height * scale) || 1];
    const context = contextOf(width, height, { willReadFrequently: true });
    // A transparent picture lies on white, as it does in a viewer.
    context.fillStyle = '#fff';
    context.fillRect(0, 0, width, height);
    context.drawImage(bitmap, 0, 0, width, height);
    return context.canvas;
  } finally {
    bitmap.close();
  }
}
