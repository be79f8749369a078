import { sameBuild } from '../../../src/assembly/build-fields.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { tidyLine } from '../../../src/sharing/short-link.ts';
import type { Session } from '../../session/session.ts';
import { presetBuild } from '../drafts/ready-made.ts';
import { givenTitleOf } from './link-title.ts';

/** What the visitor of a link sees as the build's name: the given one, or else its preset's or its vehicle's. */
export function shownTitleOf(session: Session, snapshot: Snapshot): string {
  const { vehicle, build } = snapshot;
  const preset = vehicle.presets?.find((each) => sameBuild(presetBuild(session.catalog, vehicle, each), build));
  return tidyLine(givenTitleOf(session, snapshot)) || (preset?.name ?? vehicle.name);
}
