import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import GithubSlugger from 'github-slugger';
import { marked, type Token } from 'marked';
import { describe, expect, it, onTestFinished } from 'vitest';
import { checkCommand } from './cli/check.ts';
import { importCommand } from './cli/import.ts';
import { linksCommand } from './cli/links.ts';
import { resolveCommand } from './cli/resolve.ts';
import { serveCommand } from './cli/serve.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const IGNORED_FOLDERS = new Set(['.git', 'node_modules', 'dist', 'test-results', 'playwright-report']);

/** The Markdown files in a folder and below it. */
function pagesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return IGNORED_FOLDERS.has(entry.name) ? [] : pagesIn(path);
    return entry.name.endsWith('.md') ? [path] : [];
  });
}

/** All of a page's tokens, including those inside lists and tables. */
function tokensOf(page: string): Token[] {
  const tokens: Token[] = [];
  void marked.walkTokens(marked.lexer(readFileSync(page, 'utf8')), (token) => void tokens.push(token));
  return tokens;
}

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(page: string): string[] {
  const slugger = new GithubSlugger();
  return tokensOf(page).flatMap((token) => (token.type === 'heading' ? [slugger.slug(plainText(token))] : []));
}

function plainText(token: Token): string {
  if ('tokens' in token && token.tokens) return token.tokens.map(plainText).join('');
  return 'text' in token ? token.text : '';
}

/** The targets of a page's links and pictures, other than those on other sites. */
function targetsOf(page: string): string[] {
  return tokensOf(page)
    .flatMap((token) => (token.type === 'link' || token.type === 'image' ? [token.href] : []))
    .filter((href) => !/^([a-z]+:|\/\/)/i.test(href));
}

function follow(href: string, page: string): { file: string; anchor?: string } {
  const [path, anchor] = href.split('#').map(decodeURIComponent);
  return { file: path ? join(dirname(page), path) : page, anchor };
}

/** The targets in a page that name no file, or no heading of their Markdown file. */
function brokenLinksIn(page: string): string[] {
  return targetsOf(page).filter((href) => {
    const { file, anchor } = follow(href, page);
    if (!existsSync(file)) return true;
    return anchor !== undefined && file.endsWith('.md') && !anchorsOf(file).includes(anchor);
  });
}

describe('the Markdown files', () => {
  const pages = pagesIn(ROOT);
  const names = pages.map((page) => relative(ROOT, page).replaceAll(sep, '/'));

  it('are found at every depth', () => {
    expect(names).toEqual(expect.arrayContaining(['README.md', 'docs/glossary.md', 'docs/guides/use.md']));
  });

  it.each(names)('have no broken link, anchor or picture in %s', (name) => {
    expect(brokenLinksIn(join(ROOT, name))).toEqual([]);
  });

  it('show every picture in docs/pictures', () => {
    const shown = new Set(pages.flatMap((page) => targetsOf(page).map((href) => follow(href, page).file)));
    const folder = join(ROOT, 'docs/pictures');
    expect(readdirSync(folder).filter((name) => !shown.has(join(folder, name)))).toEqual([]);
  });
});

it('reports missing files, headings and pictures, and passes over code and other sites', () => {
  const folder = mkdtempSync(join(tmpdir(), 'coachwork-docs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'guides'));
  writeFileSync(join(folder, 'other page.md'), '# 1. The `serve` [command](#limits)\n## Limits\n## Limits\n');
  const page = join(folder, 'guides/page.md');
  const lines = [
    '# Title',
    '[a](#title) [b](../other%20page.md#1-the-serve-command) [c](../other%20page.md#limits-1) [d](https://a.example/b)',
    '`[e](in-code.md)`',
    '```sh\n# Comment\n[f](in-block.md)\n```',
    '[g](gone.md) [h](#comment) [i][reference]',
    '| Table |\n| - |\n| [j](../other%20page.md#limits-2) |',
    '- ![k](gone.webp)',
    '[reference]: ../also-gone.md',
  ];
  writeFileSync(page, lines.join('\n\n'));

  expect(brokenLinksIn(page)).toEqual([
    'gone.md',
    '#comment',
    '../also-gone.md',
    '../other%20page.md#limits-2',
    'gone.webp',
  ]);
});

describe('the command line page', () => {
  const sections = readFileSync(join(ROOT, 'docs/reference/command-line.md'), 'utf8').split(/^## /m);

  for (const command of [serveCommand(), linksCommand(), checkCommand(), importCommand(), resolveCommand()]) {
    it(`lists the flags that ${command.name()} has, and no others`, () => {
      const section = sections.find((text) => text.startsWith(command.name()));
      const listed = new Set(section?.match(/--[a-z][a-z-]*/g));
      expect(listed).toEqual(new Set(command.options.map(({ long }) => long)));
    });
  }
});
