import { Printer } from 'lucide-react';
import { useState } from 'react';
import { useSession } from '../../../session/context.tsx';

/** How long Print waits for the pictures. Without one, the quote is still whole. */
const PATIENCE_MS = 15_000;
const POLL_MS = 100;

async function picturesTakenIn(dialog: Element | null): Promise<void> {
  for (let waited = 0; waited < PATIENCE_MS && dialog?.querySelector('[aria-busy=true]'); waited += POLL_MS)
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

/** Inside another site's page, printing would print that page or be refused. So the quote then opens in a tab of its own. */
export function PrintButton({ link }: { link: string | undefined }) {
  const { isGuest } = useSession();
  const [isWaiting, setWaiting] = useState(false);
  if (link && (isGuest || parent !== window)) {
    return (
      <a className="button" href={link} target="_blank" rel="noopener">
        <Printer /> Open to print
      </a>
    );
  }
  async function printIn(dialog: Element | null): Promise<void> {
    if (isWaiting) return;
    setWaiting(true);
    await picturesTakenIn(dialog);
    setWaiting(false);
    if (dialog?.isConnected) print();
  }
  return (
    <button
      className="button"
      aria-disabled={isWaiting}
      onClick={({ currentTarget }) => void printIn(currentTarget.closest('dialog'))}
    >
      <Printer /> {isWaiting ? 'Taking the pictures…' : 'Print'}
    </button>
  );
}
