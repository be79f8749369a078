import { createStore } from 'zustand';
import { sameBuild } from '../../../src/assembly/build-fields.ts';
import type { Build } from '../../../src/assembly/build.ts';
import type { SharingError } from '../../../src/sharing/errors.ts';
import { linkTo, type Host } from '../../session/host.ts';
import { perSession, type Session } from '../../session/session.ts';
import { givenTitleOf } from './link-title.ts';

/** A short link that this session has made, with what its preview shows. */
export interface MadeLink {
  build: Build;
  givenTitle: string;
  url: string;
  title: string;
  description: string;
  /** A data URL. There is none without the 3D view. */
  preview: string | undefined;
}

/** This outlives the popover, which may be closed while a link is being made. */
export const shortLinksOf = perSession(() =>
  createStore<{ made: MadeLink[]; isMaking?: boolean; failure?: string; isOffered?: boolean }>(() => ({ made: [] })),
);

/** A short link cannot be changed, so it serves only while the build and its name are as they were. */
export function shortLinkNow(session: Session): MadeLink | undefined {
  const { snapshot } = session.assembly;
  const title = givenTitleOf(session, snapshot);
  const { made } = shortLinksOf(session).getState();
  return made.find(({ build, givenTitle }) => givenTitle === title && sameBuild(build, snapshot.build));
}

/** The link that Share gives: the short one if it has been made, or else the long one. */
export function sharedLink(session: Session, host: Host): string | SharingError {
  const { snapshot } = session.assembly;
  return shortLinkNow(session)?.url ?? linkTo(snapshot.build, host, session.source, givenTitleOf(session, snapshot));
}
