import { Bookmark } from 'lucide-react';
import { useDialog } from '../../ui/OnDemand.tsx';

export function Builds() {
  const { Dialog, open, close } = useDialog('The list of builds', () => import('./BuildsDialog.tsx'));
  return (
    <>
      <button className="button quiet" aria-label="Builds" title="Builds" aria-haspopup="dialog" onClick={open}>
        <Bookmark /> <span className="wide-only">Builds</span>
      </button>
      {Dialog && <Dialog onClose={close} />}
    </>
  );
}
