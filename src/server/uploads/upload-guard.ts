import type { IncomingMessage } from 'node:http';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { clientAddress } from '../requests/client-address.ts';
import type { UploadLimits } from '../requests/limits.ts';
import { Refusal } from './answers.ts';

/** What the bodies that are still arriving may hold together, in bytes. */
const MOST_IN_FLIGHT = 100_000_000;
/** Each upload counts as at least this many bytes, so that the allowance also bounds their number. */
const LEAST_CHARGE = 10_000;

function tooMany(allowance: string, waitMs: number): Refusal {
  const message = `One address may ${allowance} an hour. Try again in ${Math.ceil(waitMs / 60_000)} min.`;
  return new Refusal(429, message, { 'retry-after': Math.ceil(waitMs / 1000) });
}

/** Reads the bodies of uploads within the limits of size and rate. A body counts whether or not it is then accepted. */
export class UploadGuard {
  readonly #limits: UploadLimits;
  readonly #trustsProxy: boolean;
  readonly #links: RateLimiterMemory;
  readonly #bytes: RateLimiterMemory;
  #inFlight = 0;

  constructor(limits: UploadLimits, trustsProxy: boolean) {
    this.#limits = limits;
    this.#trustsProxy = trustsProxy;
    this.#links = new RateLimiterMemory({ points: limits.linksPerHour, duration: 3600 });
    this.#bytes = new RateLimiterMemory({ points: limits.uploadBytesPerHour, duration: 3600 });
  }

  async countLink(request: IncomingMessage): Promise<void> {
    const { linksPerHour } = this.#limits;
    const { consumedPoints, msBeforeNext } = await this.#links.penalty(this.#addressOf(request));
    if (consumedPoints > linksPerHour) throw tooMany(`make ${linksPerHour} short links`, msBeforeNext);
  }

  async bodyOf(request: IncomingMessage, mostBytes: number): Promise<Buffer<ArrayBuffer>> {
    const tooLarge = new Refusal(413, `This upload is over ${mostBytes / 1000} kB, the most that it may take.`);
    if (Number(request.headers['content-length']) > mostBytes) throw tooLarge;
    const address = this.#addressOf(request);
    await this.#charge(address, LEAST_CHARGE);
    const chunks: Buffer[] = [];
    let length = 0;
    try {
      // The connection stays open after a refusal, so that the client hears the reason.
      for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
        length += chunk.length;
        this.#inFlight += chunk.length;
        if (length > mostBytes) throw tooLarge;
        if (this.#inFlight > MOST_IN_FLIGHT) throw new Refusal(503, 'The server is busy. Try again in a moment.');
        if (length > LEAST_CHARGE) await this.#charge(address, Math.min(chunk.length, length - LEAST_CHARGE));
        chunks.push(chunk);
      }
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal(400, 'The upload broke off.');
    } finally {
      this.#inFlight -= length;
    }
    return Buffer.concat(chunks);
  }

  async #charge(address: string, bytes: number): Promise<void> {
    const { uploadBytesPerHour } = this.#limits;
    const { consumedPoints, msBeforeNext } = await this.#bytes.penalty(address, bytes);
    if (consumedPoints > uploadBytesPerHour) throw tooMany(`upload ${uploadBytesPerHour / 1e6} MB`, msBeforeNext);
  }

  #addressOf({ headers, socket }: IncomingMessage): string {
    return clientAddress(headers, socket.remoteAddress ?? '', this.#trustsProxy);
  }
}
