/** Keeps the address and the build in step, both ways. */
import { sameBuild, type Build } from '../../src/assembly/build.ts';
import { SharingError } from '../../src/sharing/errors.ts';
import { decodeLink, encodeLink } from '../../src/sharing/link.ts';
import { listenForDrops } from '../catalogs/drops.ts';
import { assembly } from '../state/garage.ts';
import { keepEdits } from './keeping.ts';
import { offerDisplacedDraft, openFile, openLatestDraft, openShared, reportUnreadable } from './opening.ts';

/** Safari allows a hundred writes of the address in ten seconds, and a drag makes more. */
const WRITE_EVERY_MS = 150;

/** The address that opens a build, or why there can be none. */
export function linkTo(build: Build): string | SharingError {
  try {
    return new URL(encodeLink(build), location.href).href;
  } catch (error) {
    if (error instanceof SharingError) return error;
    throw error;
  }
}

let resting: number | undefined;
let isStale = false;

function writeAddress(): void {
  isStale = resting !== undefined;
  if (isStale) return;
  const link = linkTo(assembly.build);
  history.replaceState(null, '', typeof link === 'string' ? link : location.pathname + location.search);
  resting = window.setTimeout(() => {
    resting = undefined;
    if (isStale) writeAddress();
  }, WRITE_EVERY_MS);
}

/** A link that cannot be read stays in the address until the next edit, so that it can be mended or tried elsewhere. */
function followAddress(): void {
  isStale = false;
  try {
    const build = decodeLink(location.hash);
    if (build && !sameBuild(build, assembly.build)) openShared(build, 'Open a link');
    if (!build) writeAddress();
  } catch (error) {
    reportUnreadable(error);
  }
}

/** Opens the build in the address, or else the draft, and from then on follows edits, pasted links and dropped files. */
export function openFirstBuild(): void {
  keepEdits(offerDisplacedDraft);
  openLatestDraft();
  followAddress();
  assembly.store.temporal.getState().clear();
  assembly.store.subscribe(writeAddress);
  window.addEventListener('hashchange', followAddress);
  listenForDrops(async (dropped) => (await import('../catalogs/importing.ts')).routeDrop(dropped, openFile));
}
