import { sameBuild } from '../../../src/assembly/build-fields.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { Session } from '../../session/session.ts';
import type { SavedOrigin } from '../drafts/draft-format.ts';
import { draftsOf } from '../drafts/drafts.ts';

/** The saved build that the open build came from, as it was then. */
export function openedFrom(session: Session): SavedOrigin | undefined {
  return draftsOf(session).autosave?.currentDraft()?.savedAs;
}

/** What to call a build in a file's name or on paper. */
export function titleOf(session: Session, { build, vehicle }: Snapshot): string {
  const saved = openedFrom(session);
  return saved && sameBuild(saved.build, build) ? saved.name : vehicle.name;
}
