import { access, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { randomToken } from '../../rooms/protocol.ts';

/** The holder renews the lock each second. That of a killed server lapses after this long. */
const STALE_MS = 3000;
const RETRY_MS = 250;
/** A new lock is dated up to a second ahead, so it may take that much longer to lapse. */
const RETRIES = (STALE_MS + 1500) / RETRY_MS;
const MARK = '.held-by-';

/**
 * Keeps a folder to one server. A server that was suspended can lose the lock, and `proper-lockfile` tells it only at the
 * next renewal. So each holder also leaves a mark and removes the last one's, which `isHeld` sees at once.
 */
export class FolderLock {
  readonly #folder: string;
  readonly #mark = MARK + randomToken();
  #release: (() => Promise<void>) | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  isHeld(): Promise<boolean> {
    return access(join(this.#folder, this.#mark)).then(
      () => this.#release !== undefined,
      () => false,
    );
  }

  /** Throws if another server has the folder. If `isPatient`, it first waits for a killed server's lock to lapse. */
  async take(isPatient: boolean): Promise<void> {
    await this.release();
    const release = await lock(this.#folder, {
      lockfilePath: join(this.#folder, '.lock'),
      stale: STALE_MS,
      update: 1000,
      retries: { retries: isPatient ? RETRIES : 0, factor: 1, minTimeout: RETRY_MS },
      onCompromised: () => {
        if (this.#release === release) this.#release = undefined;
      },
    }).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ELOCKED') throw error;
      throw new Error(
        `Another server is storing rooms in ${this.#folder}. Stop it, give this one another --data, or share rooms through --redis.`,
      );
    });
    this.#release = release;
    for (const mark of await this.#otherMarks()) await rm(join(this.#folder, mark), { force: true });
    await writeFile(join(this.#folder, this.#mark), '');
  }

  async release(): Promise<void> {
    const release = this.#release;
    this.#release = undefined;
    await rm(join(this.#folder, this.#mark)).catch(() => {});
    // If another server has taken over, the lock is no longer this one's to remove.
    if ((await this.#otherMarks()).length === 0) await release?.().catch(() => {});
  }

  async #otherMarks(): Promise<string[]> {
    const names = await readdir(this.#folder).catch((): string[] => []);
    return names.filter((name) => name.startsWith(MARK) && name !== this.#mark);
  }
}
