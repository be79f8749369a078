import { Suspense, useEffect, type ReactNode } from 'react';
import { Boundary } from './Boundary.tsx';
import { useNotices } from './notices.ts';

function Failure({ what }: { what: string }) {
  const { notify } = useNotices();
  useEffect(() => {
    notify({ id: 'on-demand', tone: 'caution', text: `${what} did not load. Reload the page to try again.` });
  }, [notify, what]);
  return null;
}

/** Wraps a lazy component, and shows a notice if its code fails to load. */
export function OnDemand({ what, children }: { what: string; children: ReactNode }) {
  return (
    <Boundary fallback={<Failure what={what} />}>
      <Suspense>{children}</Suspense>
    </Boundary>
  );
}
