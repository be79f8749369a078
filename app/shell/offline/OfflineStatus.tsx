import { Download } from 'lucide-react';
import { useStore } from 'zustand';
import { useSession } from '../../session/context.tsx';
import { Reason, type Tone } from '../../ui/Tone.tsx';
import { offlineOf } from './offline.ts';

const WORDS = {
  kept: ['pass', 'This vehicle and all its parts work without a connection.'],
  unasked: ['note', 'Download this vehicle and its parts to use it without a connection.'],
  foreign: ['note', 'This catalog is not part of the site, so it needs a connection.'],
  unable: ['note', 'This browser keeps no copy of the site. That needs HTTPS, and permission to store data.'],
  interrupted: ['caution', 'Some files have not arrived. They follow when the connection is back.'],
  full: ['caution', "This browser's storage is full, so some files are not kept."],
  'too-large': ['caution', 'A download stops at 250 MB, and there is more.'],
  outdated: ['note', 'The site has been updated. Reload to keep the new version.'],
} satisfies Record<string, [Tone, string]>;

export function OfflineStatus() {
  const { report, download } = useStore(offlineOf(useSession()));
  return (
    <>
      <h2>Offline</h2>
      {report.state === 'keeping' ? (
        <label className="row">
          Downloading <progress className="grow" value={report.share} />
        </label>
      ) : (
        <Reason tone={WORDS[report.state][0]}>{WORDS[report.state][1]}</Reason>
      )}
      {['unasked', 'interrupted', 'too-large'].includes(report.state) && (
        <button className="button" onClick={download}>
          <Download /> Download now
        </button>
      )}
    </>
  );
}
