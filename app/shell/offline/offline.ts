/** Asks the service worker to cache the app and each vehicle that is opened. Nothing starts until the first picture. */
import { createStore } from 'zustand';
import { RELEASE_META, WORKER_FILE } from '../../../src/site/files.ts';
import { perSession, type Session } from '../../session/session.ts';
import { savesData } from '../../ui/data-saver.ts';
import { CACHE_FREED_CHANNEL } from '../../ui/storage-room.ts';
import { viewerOf } from '../../viewer/session-viewer.ts';
import type { PrecacheReport, PrecacheRequest } from './worker/messages.ts';

/** This delay lets the first pictures load, and spares the download for a user who leaves at once. */
const IDLE_MS = 3000;
/** The wait before a download that broke off is resumed. It doubles each time that the download fails again. */
const RESUME_MS = { first: 2000, longest: 120_000 };
/** The browser may stop the worker in the middle of a download. So a worker that is silent for this long is asked again. */
const SILENT_MS = 60_000;

interface OfflineState {
  report: PrecacheReport | { state: 'unable' | 'unasked' };
  /** Starts caching at once. */
  download: () => void;
}

export const offlineOf = perSession(() =>
  createStore<OfflineState>(() => ({ report: { state: 'unable' }, download: () => {} })),
);

async function requestCaching(session: Session, release: string, vehicles: Iterable<string>): Promise<void> {
  const [offline, { base }] = [offlineOf(session), session.source.files];
  offline.setState({ report: { state: 'keeping', share: 0 } });
  try {
    const registration = await navigator.serviceWorker.register(WORKER_FILE);
    const { active, installing, waiting } = registration;
    // Registering does not look for a newer worker, and the browser's own check may come much later.
    if (active) registration.update().catch(() => {});
    const request: PrecacheRequest = { release, opened: base && { catalog: base.href, vehicles: [...vehicles] } };
    (active ?? waiting ?? installing)?.postMessage(request);
  } catch (error) {
    // A `TypeError` means that the worker's script did not arrive. Any other error is a refusal.
    offline.setState({ report: { state: error instanceof TypeError ? 'interrupted' : 'unable' } });
  }
}

function showOfflineReport(session: Session, report: PrecacheReport): void {
  // The worker may be answering for the vehicle that was open before this one.
  if (report.state === 'kept' && report.vehicles?.includes(session.assembly.build.vehicle) === false) return;
  offlineOf(session).setState({ report });
  if (report.state !== 'outdated') return;
  const actions = [{ label: 'Reload', run: () => location.reload() }];
  session.notify({ id: 'update', tone: 'note', text: 'This site has been updated. Your build comes along.', actions });
}

function onVehicleChange({ assembly }: Session, listener: () => void, signal: AbortSignal): void {
  const unsubscribe = assembly.store.subscribe(
    ({ build }, before) => build.vehicle !== before.build.vehicle && listener(),
  );
  signal.addEventListener('abort', unsubscribe);
}

/** Calls `download` whenever there may be something new to cache and the 3D view is not loading. */
function downloadWhenIdle(session: Session, download: () => void, signal: AbortSignal): void {
  const { view } = viewerOf(session);
  let timer: number | undefined;
  const schedule = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      const { status, loading } = view.getState();
      if (loading || (status === 'starting' && !document.hidden)) schedule();
      else download();
    }, IDLE_MS);
  };
  schedule();
  const unsubscribe = view.subscribe(
    (now, before) => before.status === 'starting' && now.status !== before.status && schedule(),
  );
  onVehicleChange(session, schedule, signal);
  window.addEventListener('online', schedule, { signal });
  // An installed app is seldom restarted, so this is also how it learns of an update.
  document.addEventListener('visibilitychange', () => !document.hidden && schedule(), { signal });
  signal.addEventListener('abort', () => {
    unsubscribe();
    clearTimeout(timer);
  });
}

/** Calls `download` again when one has broken off. */
function resumeDownloads(session: Session, download: () => void, signal: AbortSignal): void {
  let timer: number | undefined;
  let wait = RESUME_MS.first;
  const unsubscribe = offlineOf(session).subscribe(({ report: { state } }) => {
    clearTimeout(timer);
    if (state === 'keeping') timer = window.setTimeout(download, SILENT_MS);
    else if (state === 'interrupted') {
      timer = window.setTimeout(download, wait);
      wait = Math.min(wait * 2, RESUME_MS.longest);
    } else wait = RESUME_MS.first;
  });
  signal.addEventListener('abort', () => {
    unsubscribe();
    clearTimeout(timer);
  });
}

/** There are no service workers without HTTPS, and asking for them throws where storage is blocked. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

export function connectOffline(session: Session): () => void {
  const running = new AbortController();
  const { signal } = running;
  // The development server's page names no release.
  const release = document.querySelector<HTMLMetaElement>(`meta[name=${RELEASE_META}]`)?.content;
  const workers = serviceWorkers();
  if (!release || !workers) return () => {};
  workers.addEventListener('message', ({ data }: MessageEvent<PrecacheReport>) => showOfflineReport(session, data), {
    signal,
  });
  workers.startMessages();
  const freed = new BroadcastChannel(CACHE_FREED_CHANNEL);
  freed.addEventListener('message', () => showOfflineReport(session, { state: 'full' }), { signal });
  signal.addEventListener('abort', () => freed.close());

  /** The vehicles that were opened in this session. The worker remembers earlier ones. */
  const vehicles = new Set<string>();
  const download = () => void requestCaching(session, release, vehicles);
  const addVehicle = () => {
    vehicles.add(session.assembly.build.vehicle);
    offlineOf(session).setState({ report: { state: 'unasked' }, download });
  };
  addVehicle();
  resumeDownloads(session, download, signal);
  onVehicleChange(session, addVehicle, signal);
  if (!savesData()) downloadWhenIdle(session, download, signal);
  return () => running.abort();
}
