import { Library } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useSession } from '../../session/context.tsx';
import { onDemand } from '../../ui/OnDemand.tsx';
import { Popover } from '../../ui/Popover.tsx';

import { showLeftNotice } from './next-notice.ts';

const CatalogList = onDemand('The list of catalogs', () => import('./CatalogList.tsx'));

/** The button that opens the list of catalogs. `actions` gives further buttons for the list. */
export function Catalogs({ actions }: { actions?: (close: () => void) => ReactNode }) {
  const session = useSession();
  useEffect(() => {
    if (session.source.ref.kind === 'local') showLeftNotice(session);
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
      {(close) => <CatalogList close={close}>{actions?.(close)}</CatalogList>}
    </Popover>
  );
}
