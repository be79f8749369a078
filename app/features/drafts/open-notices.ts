/** Tells the user what could not be used of a build that was opened. */
import { unusedIn, type Unused } from '../../../src/assembly/unused.ts';
import { SharingError } from '../../../src/sharing/errors.ts';
import type { Session } from '../../session/session.ts';
import { partsNamedIn } from '../../session/wanted-parts.ts';

const NOTICE = 'opening';
const LISTED = 12;

/** Whether the build could not be opened at all, because the catalog lacks its vehicle. */
export function lacksVehicle(unused: readonly Unused[]): boolean {
  return unused.some(({ kind, path }) => kind === 'vehicle' && !path);
}

export function reportUnused(session: Session, all: readonly Unused[] = []): void {
  const { source, assembly, notify, dismiss } = session;
  const { build, snapshot } = assembly;
  if (all.length > 0 && !lacksVehicle(all) && session.lacksParts(partsNamedIn(build))) {
    // What the build itself cannot use is known only once its parts have loaded.
    const early = new Set(unusedIn(snapshot).map((unused) => JSON.stringify(unused)));
    const others = all.filter((unused) => !early.has(JSON.stringify(unused)));
    void session.loadParts(partsNamedIn(build)).then((hasLoaded) => {
      if (hasLoaded && assembly.build === build) reportUnused(session, [...others, ...unusedIn(assembly.snapshot)]);
    });
    return dismiss(NOTICE);
  }
  const unused = all.filter(({ kind }) => !source.reportsMissingParts || kind !== 'part');
  if (unused.length === 0) return dismiss(NOTICE);
  const lines = unused.slice(0, LISTED).map(({ label, reason }) => `${label}: ${reason}`);
  notify({
    id: NOTICE,
    tone: 'caution',
    text: lacksVehicle(unused)
      ? 'This build could not be opened.'
      : 'Some of this build could not be used. The rest is as it was made.',
    details: unused.length > LISTED ? [...lines, `and ${unused.length - LISTED} more`] : lines,
  });
}

/** Shows a `SharingError`. Any other error is a bug, and is thrown again. */
export function reportUnreadable({ notify }: Session, error: unknown): void {
  if (!(error instanceof SharingError)) throw error;
  notify({ id: NOTICE, tone: 'caution', text: error.message });
}
