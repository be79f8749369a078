import { createRoot } from 'react-dom/client';
import type { Bundle } from '../../../src/catalog/files/bundle.ts';
import { SessionProvider } from '../../session/context.tsx';
import type { Host } from '../../session/host.ts';
import type { Session } from '../../session/session.ts';
import { leaveNotice } from '../catalogs/next-notice.ts';
import { ImportDialog } from './ImportDialog.tsx';
import { StockImport } from './stock-import.ts';

/** Shows the dialog that imports the stock lists at `paths`. It has its own React root, so that no screen need hold a place for it. */
export function openStockImport(bundle: Bundle, paths: readonly string[], session: Session, host: Host): void {
  const job = new StockImport(bundle);
  const root = createRoot(document.createElement('div'));
  const close = () => {
    session.signal.removeEventListener('abort', close);
    job.close();
    root.unmount();
  };
  const save = async () => {
    const ref = await job.save();
    if (!ref) return;
    leaveNotice(
      `${ref.name} is stored in this browser. To publish it, open Catalogs and choose “Export the configurator”.`,
    );
    host.openCatalog(ref);
  };
  session.signal.addEventListener('abort', close);
  const { ref } = session.source;
  job.start(paths, ref.kind === 'local' ? ref.id : undefined);
  root.render(
    <SessionProvider session={session}>
      <ImportDialog job={job} onSave={() => void save()} onClose={close} />
    </SessionProvider>,
  );
}
