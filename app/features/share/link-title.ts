import { sameBuild } from '../../../src/assembly/build-fields.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { Session } from '../../session/session.ts';
import { showcaseOf } from '../../session/showcase.ts';
import { titleOf } from '../saved-builds/opened-from.ts';

/** The name that someone has given to a build: in Share, in the link that it came by, or by saving it. */
export function givenTitleOf(session: Session, snapshot: Snapshot): string {
  const { named } = showcaseOf(session).getState();
  const title = named && sameBuild(named.build, snapshot.build) ? named.title : titleOf(session, snapshot);
  return title === snapshot.vehicle.name ? '' : title;
}
