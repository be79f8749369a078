/** The service worker's globals. TypeScript's own types for them cannot be in one program with the DOM's. */
import type { PrecacheReport, PrecacheRequest } from './messages.ts';

export interface Page {
  id: string;
  postMessage(report: PrecacheReport): void;
}

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

export interface FetchEvent extends ExtendableEvent {
  request: Request;
  clientId: string;
  resultingClientId: string;
  respondWith(response: Promise<Response>): void;
}

interface Events {
  install: ExtendableEvent;
  activate: ExtendableEvent;
  fetch: FetchEvent;
  message: ExtendableEvent & { data: PrecacheRequest; source: Page };
}

interface Scope {
  registration: ServiceWorkerRegistration;
  clients: { get(id: string): Promise<Page | undefined>; claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void;
}

export const worker = self as unknown as Scope;
/** The site's URL, which ends in a slash. */
export const SITE = worker.registration.scope;

/** The path of a URL within the site, as it is written there. */
export function pathOf(url: string | URL): string | undefined {
  const { origin, pathname } = new URL(url);
  return (origin + pathname).startsWith(SITE) ? (origin + pathname).slice(SITE.length) : undefined;
}
