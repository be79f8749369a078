import { Library } from 'lucide-react';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { useSession } from '../../session/context.tsx';
import { Boundary } from '../../ui/Boundary.tsx';
import { Popover } from '../../ui/Popover.tsx';

const CatalogList = lazy(() => import('./CatalogList.tsx'));

/** The button that opens the list of catalogs. `actions` gives further buttons for the list. */
export function Catalogs({ actions }: { actions?: (close: () => void) => ReactNode }) {
  const session = useSession();
  useEffect(() => {
    // Only the catalog's author is told of its errors. If the check fails, the list has a button that says why.
    if (session.source.storage)
      import('./error-notice.ts').then(({ reportCatalogErrors }) => reportCatalogErrors(session)).catch(() => {});
  }, [session]);
  const button = (
    <>
      <Library /> <span className="wide-only">Catalogs</span>
    </>
  );
  return (
    <Popover label="Catalogs" className="button quiet" button={button}>
      {(close) => (
        <Boundary
          fallback={
            <p className="sheet" role="alert">
              The list did not load. Reload the page to try again.
            </p>
          }
        >
          <Suspense fallback={<p className="sheet muted">Loading…</p>}>
            <CatalogList close={close}>{actions?.(close)}</CatalogList>
          </Suspense>
        </Boundary>
      )}
    </Popover>
  );
}
