/** Has the service worker keep the app and each vehicle that is opened. Nothing starts until the first picture stands. */
import { create } from 'zustand';
import { assembly, opened } from '../../session/session.ts';
import { notify } from '../../ui/notices.ts';
import { useStage } from '../../viewer/state/view-state.ts';
import { RELEASE_META, WORKER_FILE, type KeepReport, type KeepRequest } from './worker/messages.ts';

/** Time for the first pictures to arrive, and for a visitor who only glances to leave. */
const REST_MS = 3000;

/** The development server has no release. */
const release = document.querySelector<HTMLMetaElement>(`meta[name=${RELEASE_META}]`)?.content;

/** Those opened in this visit. The worker remembers the earlier ones. */
const vehicles = new Set<string>();

export const useOffline = create<{ report: KeepReport | { state: 'unable' | 'unasked' } }>(() => ({
  report: { state: 'unable' },
}));

export async function keepVehicle(): Promise<void> {
  if (!release) return;
  useOffline.setState({ report: { state: 'keeping', share: 0 } });
  try {
    const { active, installing, waiting } = await navigator.serviceWorker.register(WORKER_FILE);
    const request: KeepRequest = {
      release,
      opened: opened.base && { catalog: opened.base.href, vehicles: [...vehicles] },
    };
    (active ?? waiting ?? installing)?.postMessage(request);
  } catch {
    useOffline.setState({ report: { state: navigator.onLine ? 'unable' : 'interrupted' } });
  }
}

function onReport({ data: report }: MessageEvent<KeepReport>): void {
  // It may answer for the vehicle that was open before this one.
  if (report.state === 'kept' && report.vehicles?.includes(assembly.build.vehicle) === false) return;
  useOffline.setState({ report });
  if (report.state !== 'outdated') return;
  const actions = [{ label: 'Reload', run: () => location.reload() }];
  notify({ id: 'update', tone: 'note', text: 'This site has been updated. Your build comes along.', actions });
}

export function keepOffline(): void {
  if (!release) return;
  try {
    navigator.serviceWorker.onmessage = onReport;
  } catch {
    // There are no service workers without HTTPS, or where storage is blocked.
    return;
  }
  const onOpened = () => {
    vehicles.add(assembly.build.vehicle);
    useOffline.setState({ report: { state: 'unasked' } });
  };
  onOpened();
  assembly.store.subscribe(({ build }, before) => build.vehicle !== before.build.vehicle && onOpened());
  if ((navigator as { connection?: { saveData?: boolean } }).connection?.saveData) return;

  let resting: number | undefined;
  const keepSoon = () => {
    clearTimeout(resting);
    resting = window.setTimeout(() => {
      const { status, loading } = useStage.getState();
      if (loading || (status === 'starting' && !document.hidden)) keepSoon();
      else void keepVehicle();
    }, REST_MS);
  };
  keepSoon();
  useStage.subscribe((now, before) => before.status === 'starting' && now.status !== before.status && keepSoon());
  assembly.store.subscribe(({ build }, before) => build.vehicle !== before.build.vehicle && keepSoon());
  window.addEventListener('online', keepSoon);
  // An installed app is seldom opened anew, so this is also where it hears of an update.
  document.addEventListener('visibilitychange', () => !document.hidden && keepSoon());
}
