import { Download } from 'lucide-react';
import { useLayoutEffect } from 'react';
import { useStore } from 'zustand';
import { useSession } from '../../session/context.tsx';
import { Reason, type Tone } from '../../ui/Tone.tsx';
import { offlineOf } from './offline.ts';

const WORDS = {
  kept: ['pass', 'This vehicle and all its parts work without a connection.'],
  unasked: ['note', 'Download this vehicle and its parts to use it without a connection.'],
  foreign: ['note', 'This catalog is not part of the site, so it needs a connection.'],
  'partly-foreign': ['note', "Some of this vehicle's files are not part of the site, so they need a connection."],
  unable: ['note', 'This browser keeps no copy of the site. That needs HTTPS, and permission to store data.'],
  interrupted: ['caution', 'Some files have not arrived. The download resumes by itself.'],
  altered: [
    'caution',
    "Some of the site's files are missing or were changed after it was built, so they are not kept.",
  ],
  full: ['caution', 'This browser has too little storage for an offline copy. Your own work comes first.'],
  'too-large': ['caution', 'A download stops at 250 MB, and there is more.'],
  outdated: ['note', 'The site has been updated. Reload to keep the new version.'],
} satisfies Record<string, [Tone, string]>;

export function OfflineStatus() {
  const store = offlineOf(useSession());
  const { report, download } = useStore(store);
  useLayoutEffect(() => {
    // The browser may have emptied the cache since the last report, so the worker checks it again.
    const now = store.getState();
    if (now.report.state === 'kept') now.download();
  }, [store]);
  return (
    <>
      <h2>Offline</h2>
      {report.state === 'keeping' ? (
        <label className="row">
          {report.share > 0 ? 'Downloading' : 'Checking'} <progress className="grow" value={report.share} />
        </label>
      ) : (
        <Reason tone={WORDS[report.state][0]}>{WORDS[report.state][1]}</Reason>
      )}
      {['unasked', 'interrupted', 'altered', 'full', 'too-large'].includes(report.state) && (
        <button className="button" onClick={download}>
          <Download /> Download now
        </button>
      )}
    </>
  );
}
