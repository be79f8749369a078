import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stampRelease } from '../../app/shell/vite/stamp-release.ts';
import { startServer } from '../../src/server/server.ts';
import { test as base, SITE } from './fixtures.ts';
import { staticHost } from './static-host.ts';

/** A copy of the built site, on a real server that can be stopped, started again and updated. */
export class Deployment {
  root = mkdtempSync(join(tmpdir(), 'coachwork-'));
  folder = join(this.root, 'site');
  url = undefined;
  /** Sees each request to the static host first, and tells whether it has dealt with it. */
  intercept = () => false;
  #server;

  constructor() {
    cpSync(SITE, this.folder, { recursive: true });
  }

  get #port() {
    return this.url ? Number(new URL(this.url).port) : 0;
  }

  /** A static host that has the site under a sub-path, and lets browsers cache every file for ten minutes. */
  async host() {
    this.#server = await staticHost(this.folder, {
      intercept: (request, response) => this.intercept(request, response),
      port: this.#port,
      headers: { 'Cache-Control': 'max-age=600' },
    });
    return (this.url = this.#server.resolvedUrls.local[0]);
  }

  /** `coachwork serve`. */
  async serve(options = {}) {
    const data = join(this.root, 'data');
    this.#server = await startServer({ site: this.folder, data, host: '127.0.0.1', port: this.#port, ...options });
    return (this.url = this.#server.url);
  }

  async stop() {
    await this.#server?.close();
    this.#server = undefined;
  }

  async remove() {
    await this.stop();
    rmSync(this.root, { recursive: true });
  }

  read(path) {
    return readFileSync(join(this.folder, path));
  }

  write(path, content) {
    writeFileSync(join(this.folder, path), content);
  }

  /** A new release: every script has a new name and the old ones are gone. `change` alters other files. */
  async update(change) {
    const scripts = readdirSync(join(this.folder, 'assets')).filter((name) => name.endsWith('.js'));
    const next = (name) => name.replace(/\.js$/, '.next.js');
    const mentions = new RegExp(scripts.join('|'), 'g');
    for (const path of ['index.html', ...scripts.map((name) => `assets/${name}`)])
      this.write(path, this.read(path).toString().replaceAll(mentions, next));
    for (const name of scripts) renameSync(join(this.folder, 'assets', name), join(this.folder, 'assets', next(name)));
    change();
    await stampRelease(this.folder);
  }
}

export const test = base.extend({
  deployment: async ({ browserName: _browserName }, provide) => {
    const deployment = new Deployment();
    await provide(deployment);
    await deployment.remove();
  },
});
