/** The HTTP routes of all that strangers may store: short links, and the pictures of rooms. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { SharingError } from '../../sharing/errors.ts';
import { ROOM_PICTURES_PATH, SHORT_LINK_PREFIX, SHORT_LINKS_PATH } from '../../sharing/short-link.ts';
import type { UploadLimits } from '../requests/limits.ts';
import { siteUrlFor } from '../requests/public-url.ts';
import type { RoomStore } from '../storage/store.ts';
import { allowUpload, Refusal, sendJson } from './answers.ts';
import type { BundleKind, BundleStore } from './bundle-store.ts';
import { linkPage, withData } from './link-page.ts';
import { ID_PATTERN, readRecord } from './link-record.ts';
import { RoomPictures } from './room-pictures.ts';
import { ShortLinks } from './short-links.ts';
import { UploadGuard } from './upload-guard.ts';

const SWEEP_MS = 600_000;
const LOG_PAUSE_MS = 10_000;
const HASH = '[0-9a-f]{64}';
const LINK = `/${SHORT_LINK_PREFIX}(${ID_PATTERN})`;
const LINK_PICTURE = new RegExp(`^${LINK}(?:\\.jpg|/(${HASH}))$`);
/** A link that was pasted into a sentence may have punctuation on its end. One that is cut short still gets a page. */
const LINK_PAGE = new RegExp(`^/${SHORT_LINK_PREFIX}([0-9a-z]*)(?:[.,;:!)\\]'*]|%[0-9a-f]{2})*(/?)$`, 'i');
const ROOM_PICTURE = new RegExp(`^/${ROOM_PICTURES_PATH}([0-9a-f]{32})/(${HASH})$`);

/** Sends the app's page, as `change` gives it. */
export type PageSender = (
  request: IncomingMessage,
  response: ServerResponse,
  status: number,
  change: (html: string) => string,
) => Promise<void>;

export interface UploadOptions {
  storeOf: (kind: BundleKind) => BundleStore;
  rooms: RoomStore;
  limits: UploadLimits;
  /** If it is false, every route refuses. What is stored stays. */
  isOn: boolean;
  trustsProxy: boolean;
  publicUrl: string | undefined;
  sendPage: PageSender;
  log: (line: string) => void;
}

type Methods = Record<string, () => void | Promise<void>>;

export function createUploadRoutes(options: UploadOptions) {
  const { storeOf, limits, isOn, publicUrl, sendPage, log } = options;
  const guard = new UploadGuard(limits, options.trustsProxy);
  const links = new ShortLinks(storeOf('links'), guard, limits.linkBytes);
  const roomPictures = new RoomPictures(storeOf('room-pictures'), options.rooms, guard, limits.roomPictureBytes);
  const sweeper = setInterval(() => roomPictures.sweep().catch(refusalOf), SWEEP_MS).unref();
  let loggedAt = 0;

  /** Logs a failure of the store at a limited rate, because an outage fails every request. */
  function refusalOf(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    if (error instanceof SharingError) return new Refusal(error.code === 'too-large' ? 413 : 400, error.message);
    if (Date.now() - loggedAt > LOG_PAUSE_MS) {
      loggedAt = Date.now();
      // The message of a file's error has its path, and so an id that gives access.
      log(`The store of uploads failed: ${(error as NodeJS.ErrnoException).code ?? String(error)}`);
    }
    return new Refusal(503, 'The server cannot reach its store. Try again in a moment.');
  }

  function requireOn(): void {
    if (!isOn) throw new Refusal(404, 'This server has short links and uploaded pictures turned off.');
  }

  /** Whatever goes wrong, the visitor gets the app, which says what it was. */
  async function openLink(request: IncomingMessage, response: ServerResponse, id: string): Promise<void> {
    response.setHeader('x-robots-tag', 'noindex');
    try {
      requireOn();
      const link = new RegExp(`^${ID_PATTERN}$`).test(id) ? await readRecord(links.store, id) : undefined;
      if (!link) throw new Refusal(404, 'This short link is incomplete, or has been removed. Ask for a new one.');
      await sendPage(request, response, 200, (html) => linkPage(html, id, link, siteUrlFor(request, publicUrl)));
    } catch (error) {
      const { status, message } = refusalOf(error);
      await sendPage(request, response, status, (html) => withData(html, { problem: message }));
    }
  }

  function methodsAt(path: string, request: IncomingMessage, response: ServerResponse): Methods | undefined {
    const ifOn = (answer: Methods[string]) => () => (requireOn(), answer());
    if (path === `/${SHORT_LINKS_PATH}`) {
      return {
        GET: ifOn(() => sendJson(response, 200, { shortLinks: true })),
        POST: ifOn(() => links.create(request, response, publicUrl)),
        OPTIONS: () => allowUpload(response, 'POST'),
      };
    }
    const [, room, hash] = ROOM_PICTURE.exec(path) ?? [];
    if (room && hash) {
      return {
        GET: ifOn(() => roomPictures.send(response, room, hash)),
        PUT: ifOn(() => roomPictures.receive(request, response, room, hash)),
        OPTIONS: () => allowUpload(response, 'PUT'),
      };
    }
    const [, owner, file] = LINK_PICTURE.exec(path) ?? [];
    if (owner) return { GET: ifOn(() => links.sendPicture(response, owner, file)) };
    const [, id, slash] = LINK_PAGE.exec(path) ?? [];
    if (id === undefined) return undefined;
    // The target is relative, since a proxy may serve the site under a sub-path.
    if (slash) return { GET: () => sendJson(response, 302, {}, { location: `../${SHORT_LINK_PREFIX}${id}` }) };
    return { GET: () => openLink(request, response, id.toLowerCase()) };
  }

  async function answer(methods: Methods, request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      const handle = methods[request.method === 'HEAD' ? 'GET' : (request.method ?? '')];
      const allow = ['HEAD', ...Object.keys(methods)].join(', ');
      if (!handle) throw new Refusal(405, `Use one of ${allow}.`, { allow });
      await handle();
    } catch (error) {
      const { status, message, headers } = refusalOf(error);
      if (response.headersSent) return void response.destroy();
      sendJson(response, status, { message }, headers);
      // The rest of a refused body is read and dropped, since a browser hears no answer until it has sent it all.
      request.resume();
    }
  }

  return {
    /** Answers its own routes, and passes any other request on. */
    serve(request: IncomingMessage, response: ServerResponse, next: () => void): void {
      const methods = methodsAt(request.url?.split('?')[0] ?? '', request, response);
      if (methods) void answer(methods, request, response);
      else next();
    },
    close: () => clearInterval(sweeper),
  };
}
