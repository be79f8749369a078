/** Links that are sent to other people. They open the full app, even if they are made in a frame. */
import type { Build } from '../../../src/assembly/build.ts';
import { useSession } from '../../session/context.tsx';
import { linkTo, useHost } from '../../session/host.ts';

export function useFullUrl(): (fragment: string) => string {
  const [host, { source }] = [useHost(), useSession()];
  return (fragment) => host.urlOf(source.ref) + fragment;
}

/** The function gives `undefined` for a build that is too large for a link, and where no app could open one. */
export function useBuildLinks(): (build: Build) => string | undefined {
  const [urlWith, { source }, { lacksFullApp }] = [useFullUrl(), useSession(), useHost()];
  return (build) => {
    const link = linkTo(build, { urlWith }, source);
    return typeof link === 'string' && !lacksFullApp ? link : undefined;
  };
}
