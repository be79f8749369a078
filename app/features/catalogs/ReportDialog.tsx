import { X } from 'lucide-react';
import { createRoot } from 'react-dom/client';
import { summaryOf, type FileProblem, type Report } from '../../../src/checks/report.ts';
import { capitalised } from '../../../src/catalog/words.ts';
import { ToneIcon } from '../../ui/Tone.tsx';
import './catalogs.css';

export function Problems({ problems }: { problems: FileProblem[] }) {
  return (
    <ul className="problems" aria-label="Problems" tabIndex={0}>
      {problems.map(({ severity, file, place, message }, at) => (
        <li key={at}>
          <ToneIcon tone={severity === 'error' ? 'block' : 'caution'} />
          <span className="grow">
            {message.replace(/^\p{Ll}+(?=[ ,])/u, capitalised)}
            <small>{[file, place].filter(Boolean).join(' › ')}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}

/** The dialog has its own React root, because it is also shown when no session could start. */
export function showReport(report: Report, title = `Problems of ${report.name}`, portal = document.body): void {
  const dialog = portal.appendChild(
    Object.assign(document.createElement('dialog'), { className: 'report', ariaLabel: title }),
  );
  const root = createRoot(dialog);
  dialog.addEventListener('close', () => {
    root.unmount();
    dialog.remove();
  });
  root.render(
    <>
      <header className="row">
        <hgroup className="grow">
          <h2>{title}</h2>
          <p className="muted">{summaryOf(report)}</p>
        </hgroup>
        <button className="button quiet icon" aria-label="Close" autoFocus onClick={() => dialog.close()}>
          <X />
        </button>
      </header>
      {report.problems.length > 0 && <Problems problems={report.problems} />}
    </>,
  );
  dialog.showModal();
}
