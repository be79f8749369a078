/** Reads what an owner picks or types for a brand. A refusal is a `BundleError`, whose message can be shown. */
import { BundleError, megabytes } from '../../../src/catalog/files/bundle.ts';
import { extensionOf } from '../../../src/catalog/files/paths.ts';
import { hashOf } from '../../../src/catalog/hash.ts';

/** Every visitor downloads these files. */
const LARGEST_FILE = 2_000_000;

async function decodePicture(file: Blob): Promise<void> {
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await picture.decode().finally(() => URL.revokeObjectURL(picture.src));
}

const KINDS = {
  picture: { extensions: ['svg', 'png', 'webp', 'jpg', 'jpeg', 'avif', 'gif', 'ico'], decode: decodePicture },
  font: {
    extensions: ['woff2', 'woff', 'ttf', 'otf'],
    decode: async (file: Blob) => void (await new FontFace('trial', await file.arrayBuffer()).load()),
  },
};

type Kind = keyof typeof KINDS;

/** For a file field's `accept`. */
export function acceptedFor(kind: Kind): string {
  return KINDS[kind].extensions.map((extension) => `.${extension}`).join();
}

/** Checks a file, and names it after its contents, so that an undo finds the earlier file and no cache shows it. */
export async function brandPathFor(file: File, kind: Kind): Promise<string> {
  const { extensions, decode } = KINDS[kind];
  if (!extensions.includes(extensionOf(file.name)))
    throw new BundleError(`${file.name} is not a ${kind} for the web. Use one of these: ${extensions.join(', ')}.`);
  if (file.size > LARGEST_FILE) throw new BundleError(`${file.name} is over the limit of ${megabytes(LARGEST_FILE)}.`);
  await decode(file).catch(() => {
    throw new BundleError(`${file.name} is damaged, or is not a ${kind}.`);
  });
  return `brand/${hashOf(new Uint8Array(await file.arrayBuffer()))}.${extensionOf(file.name)}`;
}

export function readColour(typed: string | undefined): string | undefined {
  if (!typed) return undefined;
  if (!/^#?([\da-f]{3}){1,2}$/i.test(typed)) throw new BundleError('Type the colour as in #c8102e.');
  return `#${typed.replace('#', '').toLowerCase()}`;
}
