/** What a mod adds to the screen. None of it loads for any other catalog. */
import { lazy, Suspense, type ComponentType } from 'react';
import { opened } from '../../session/session.ts';
import { Boundary } from '../../ui/Boundary.tsx';

export type ModPage = 'problems' | 'inspector' | 'files';

function onDemand<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  const Loaded = lazy(load);
  return (props: Props) =>
    opened.mod && (
      <Boundary fallback={<p role="alert">The mod's tools did not load. Reload the page to try again.</p>}>
        <Suspense>
          <Loaded {...props} />
        </Suspense>
      </Boundary>
    );
}

export const ModStrip = onDemand(() => import('./Strip.tsx'));
export const ModPanel = onDemand(() => import('./Pages.tsx'));
export const ModSlot = onDemand(() => import('./SlotFacts.tsx'));
