import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Plugin } from 'vite';
import { SITE_LIST } from './site-layout.ts';

function filesUnder(folder: string): string[] {
  if (existsSync(join(folder, 'catalog.json'))) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(join(folder, entry.name)) : join(folder, entry.name),
  );
}

/** A page cannot list a server's folder, so the build writes down what the editor has to put in an exported site. */
export function siteList(): Plugin {
  return {
    name: 'coachwork-site-list',
    apply: 'build',
    writeBundle({ dir = '' }) {
      const paths = filesUnder(dir).map((file) => relative(dir, file).replaceAll(sep, '/'));
      writeFileSync(join(dir, SITE_LIST), JSON.stringify(paths.filter((path) => path !== SITE_LIST)));
    },
  };
}
