import type { IncomingMessage, ServerResponse } from 'node:http';
import { ROOM_FOR_PICTURES } from '../../sharing/build-file.ts';
import { SHORT_LINK_PREFIX } from '../../sharing/short-link.ts';
import { Refusal, sendJson, sendPicture } from './answers.ts';
import type { BundleStore } from './bundle-store.ts';
import { bundleOf, newLinkId, PREVIEW_FILE } from './link-record.ts';
import type { UploadGuard } from './upload-guard.ts';

/** Beside the livery's pictures, an upload has the build and the preview. */
const LARGEST_UPLOAD = ROOM_FOR_PICTURES + 1_000_000;

/** Makes short links and serves their pictures. No request changes or removes one. */
export class ShortLinks {
  readonly store: BundleStore;
  readonly #guard: UploadGuard;
  readonly #mostBytes: number;

  constructor(store: BundleStore, guard: UploadGuard, mostBytes: number) {
    this.store = store;
    this.#guard = guard;
    this.#mostBytes = mostBytes;
  }

  /** `site` is the public URL, if the operator has named one. Otherwise the answer's `url` is relative to the site. */
  async create(request: IncomingMessage, response: ServerResponse, site = ''): Promise<void> {
    if (!/^application\/json\b/i.test(request.headers['content-type'] ?? ''))
      throw new Refusal(415, 'Send the build as application/json.');
    await this.#guard.countLink(request);
    const bundle = bundleOf((await this.#guard.bodyOf(request, LARGEST_UPLOAD)).toString());
    for (;;) {
      const id = newLinkId();
      const outcome = await this.store.add(id, bundle, this.#mostBytes);
      if (outcome === 'full')
        throw new Refusal(507, 'This server has no room for more short links. Send the long link.');
      if (outcome === 'stored') return sendJson(response, 201, { id, url: site + SHORT_LINK_PREFIX + id });
    }
  }

  /** Sends a picture of the livery, or else the preview. */
  async sendPicture(response: ServerResponse, id: string, hash = PREVIEW_FILE): Promise<void> {
    sendPicture(response, await this.store.read(id, hash));
  }
}
