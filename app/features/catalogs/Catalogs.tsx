import { Library } from 'lucide-react';
import { lazy, Suspense, useEffect } from 'react';
import { opened } from '../../session/session.ts';
import { Boundary } from '../../ui/Boundary.tsx';
import { Popover } from '../../ui/Popover.tsx';

const CatalogList = lazy(() => import('./CatalogList.tsx'));

export function Catalogs() {
  useEffect(() => {
    // The list has a button for the same check, and reports a failure of it.
    if (opened.shelved?.kind === 'catalog')
      import('./error-notice.ts').then(({ tellOfErrors }) => tellOfErrors()).catch(() => {});
  }, []);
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
            <CatalogList close={close} />
          </Suspense>
        </Boundary>
      )}
    </Popover>
  );
}
