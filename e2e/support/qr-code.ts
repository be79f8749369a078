import jsQR from 'jsqr';
import sharp from 'sharp';

/** Reads the QR code on a page from its pixels on the screen. */
export async function scanCode(page) {
  const picture = await page.getByRole('img', { name: 'QR code of the link' }).screenshot();
  const { data, info } = await sharp(picture).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
}
