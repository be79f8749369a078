/** Turns the files that a user picked or dropped into a bundle. */
import {
  Bundle,
  BUNDLE_LIMITS,
  isLitter,
  refuseOtherArchive,
  refuseTooMany,
  type BundleFile,
  type Picked,
} from './bundle.ts';
import { cleanPath, extensionOf, stemOf } from './paths.ts';

/**
 * A zip that was picked directly is replaced by its contents, but a zip inside a folder stays a file. A later file
 * replaces an earlier one with the same path.
 */
export async function openBundle(inputs: readonly Picked[]): Promise<Bundle> {
  const [top = 'Files', inner] = inputs[0]?.path.normalize('NFC').split('/') ?? [];
  const name = inner === undefined ? stemOf(top) : top;
  const files = new Map<string, BundleFile>();
  const refused: string[] = [];
  if (inputs.length === 1) refuseOtherArchive(inputs[0]?.path ?? '');
  for (const input of inputs) {
    const isZip = extensionOf(input.path) === 'zip' && !input.path.includes('/');
    const entries = isZip ? await (await import('./zip.ts')).listZip(input) : [input];
    for (const { path: written, ...file } of entries) {
      const path = written.length > BUNDLE_LIMITS.pathLength ? undefined : cleanPath(written);
      if (!path) refused.push(written.slice(0, 200));
      else if (!isLitter(path)) files.set(path, file);
    }
    refuseTooMany(files.size, name);
  }
  return new Bundle(name, files, refused);
}
