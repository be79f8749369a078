/** The service worker's globals. TypeScript's own types for them cannot be in one program with the DOM's. */
import type { KeepReport, KeepRequest } from './messages.ts';

export interface Page {
  id: string;
  postMessage(report: KeepReport): void;
}

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

export interface FetchEvent extends Lasting {
  request: Request;
  clientId: string;
  resultingClientId: string;
  respondWith(response: Promise<Response>): void;
}

interface Events {
  install: Lasting;
  activate: Lasting;
  fetch: FetchEvent;
  message: Lasting & { data: KeepRequest; source: Page };
}

interface Scope {
  registration: ServiceWorkerRegistration;
  clients: { get(id: string): Promise<Page | undefined>; claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void;
}

export const worker = self as unknown as Scope;
/** The site's address, which ends in a slash. */
export const SITE = worker.registration.scope;

/** The path of an address within the site, as it is written there. */
export function pathOf(address: string | URL): string | undefined {
  const { origin, pathname } = new URL(address);
  return (origin + pathname).startsWith(SITE) ? (origin + pathname).slice(SITE.length) : undefined;
}
