import { Suspense, useEffect, type ReactNode } from 'react';
import { Boundary } from './Boundary.tsx';
import { notify } from './notices.ts';

function Failure({ what }: { what: string }) {
  useEffect(() => {
    notify({ id: 'on-demand', tone: 'caution', text: `${what} did not load. Reload the page to try again.` });
  }, [what]);
  return null;
}

/** Holds something whose code is fetched when it is first shown, and tells if that fails. */
export function OnDemand({ what, children }: { what: string; children: ReactNode }) {
  return (
    <Boundary fallback={<Failure what={what} />}>
      <Suspense>{children}</Suspense>
    </Boundary>
  );
}
