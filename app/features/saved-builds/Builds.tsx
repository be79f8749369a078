import { Bookmark } from 'lucide-react';
import { lazy, useState } from 'react';
import { OnDemand } from '../../ui/OnDemand.tsx';

const BuildsDialog = lazy(() => import('./BuildsDialog.tsx'));

export function Builds() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        className="button quiet"
        aria-label="Builds"
        title="Builds"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Bookmark /> <span className="wide-only">Builds</span>
      </button>
      {isOpen && (
        <OnDemand what="The list of builds">
          <BuildsDialog onClose={() => setOpen(false)} />
        </OnDemand>
      )}
    </>
  );
}
