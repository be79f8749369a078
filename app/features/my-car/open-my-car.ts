import { newBuild } from '../../../src/assembly/defaults.ts';
import type { Part, Size } from '../../../src/catalog/schema.ts';
import { listedGuidOf, sizedReference } from '../../../src/catalog/sizes.ts';
import type { Session } from '../../session/session.ts';
import { draftsOf } from '../drafts/drafts.ts';
import { isMyCar } from './my-car.ts';

/** My car with the figures that the user gave last: as it is open, or else as it is in their latest draft. */
export function myCarIn(session: Session): Part | undefined {
  const { assembly, catalog } = session;
  if (isMyCar(assembly.snapshot.vehicle)) return assembly.snapshot.vehicle;
  const listed = catalog.vehicles.find(isMyCar);
  const draft = draftsOf(session).latest(({ build }) => listedGuidOf(build.vehicle) === listed?.guid);
  return (draft && catalog.find(draft.build.vehicle)) ?? listed;
}

/** Gives My car its figures, and switches to it if need be. Tells whether it is open with them. */
export function openMyCar(session: Session, car: Part, size: Size): boolean {
  const { assembly, catalog, editAndAnnounce } = session;
  const vehicle = sizedReference(car, size);
  if (isMyCar(assembly.snapshot.vehicle)) editAndAnnounce((target) => target.resize('', size));
  else {
    const drafts = draftsOf(session);
    const draft = drafts.latest(({ build }) => build.vehicle === vehicle);
    const build = draft?.build ?? newBuild(catalog.index, vehicle);
    if (drafts.replace({ build, step: 'Switch to My car', draft, isOwn: true })) session.announce('Switch to My car');
  }
  return assembly.snapshot.vehicle === catalog.find(vehicle);
}
