/** Encodes a build as a URL fragment: `#build=<format>.<deflated JSON in base64url>.<checksum>`. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import type { Build } from '../assembly/build.ts';
import { formatOf, writeBuild } from '../assembly/build-fields.ts';
import { hashOf } from '../catalog/hash.ts';
import { LARGEST_BUILD, parseBuild, refuseNewer } from './build-schema.ts';
import { SharingError } from './errors.ts';
import { LINK_DICTIONARY } from './link-dictionary.ts';
import { applyPatch, patchBetween } from './merge-patch.ts';

/** Format 2 may hold a build of format 2. It may also name a base, and then holds only the differences from it. */
const FORMAT = 2;
/** Chat programs cut a link at 2,000 characters. A fragment of this length leaves room for the site's address. */
const SHORT_LINK = 1500;
const CHECK_LENGTH = 7;
/** The limit in characters. Chat programs and proxies truncate links long before browsers do. */
export const LONGEST_LINK = 8000;

/** A build that comes with a catalog's files, so that a link can name it: a mod's configuration. */
export interface LinkBase {
  /** An id that changes with the contents. */
  id: string;
  /** The name of its file. */
  name: string;
  build: Build;
}

export interface LinkBases {
  /** Returns the base that a build was made from. */
  of: (build: Build) => LinkBase | undefined;
  withId: (id: string) => LinkBase | undefined;
}

interface LinkOptions {
  bases?: LinkBases | undefined;
  /** Names the build to its visitors. It is no part of the build, so any format may have one. */
  title?: string | undefined;
}

const targetSchema = z.object({
  catalog: z.string(),
  vehicle: z.string(),
  base: z.optional(z.object({ id: z.string(), name: z.string() })),
});

/** What a catalog must have for a link to open. */
export type LinkTarget = z.infer<typeof targetSchema>;

const dictionary = strToU8(LINK_DICTIONARY);

function checksumOf(text: string): string {
  return hashOf(text).padStart(CHECK_LENGTH, '0');
}

/** Makes a fragment under a key. Returns `undefined` if the contents are too large for a link. */
export function pack(format: number, contents: object, key = 'build'): string | undefined {
  const json = strToU8(JSON.stringify(contents));
  const base64 = btoa(strFromU8(deflateSync(json, { level: 9, dictionary }), true));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const fragment = `#${key}=${format}.${data}.${checksumOf(data)}`;
  return fragment.length <= LONGEST_LINK && json.length <= LARGEST_BUILD ? fragment : undefined;
}

function packDifferences(build: Build, { id, name, build: base }: LinkBase, title?: string): string | undefined {
  const patch = patchBetween(writeBuild(base), writeBuild(build));
  return pack(2, { catalog: build.catalog, vehicle: build.vehicle, base: { id, name }, patch, title });
}

/**
 * Returns the fragment that opens a build, including its `#`. It holds the whole build, unless that is too long for chat and
 * the build has a base.
 */
export function encodeLink(build: Build, { bases, title }: LinkOptions = {}): string {
  const whole = pack(formatOf(build), { ...writeBuild(build), title });
  const base = whole && whole.length <= SHORT_LINK ? undefined : bases?.of(build);
  const fragment = (base && packDifferences(build, base, title)) ?? whole;
  if (fragment) return fragment;
  throw new SharingError(
    'too-large',
    `This build is too large for a link, which holds ${LONGEST_LINK} characters. Share its build file instead.`,
  );
}

function damaged(): SharingError {
  return new SharingError('damaged', 'This link is damaged: some of its characters have changed. Ask for it again.');
}

function unpack(data: string): unknown {
  try {
    const bytes = strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true);
    return JSON.parse(strFromU8(inflateSync(bytes, { dictionary })));
  } catch {
    throw damaged();
  }
}

/** Reads what `pack` has written under a key, in any format up to `newest`. */
export function contentsOf(url: string, key = 'build', newest = FORMAT): unknown {
  const value = new URLSearchParams(url.slice(url.indexOf('#') + 1)).get(key);
  if (value === null) return undefined;
  // Email wraps long links, and a link copied from a sentence may end in a full stop or a bracket.
  const text = value.replaceAll(/\s/g, '');
  const [format = '', data = '', tail = ''] = text.split('.', 3);
  if (/^\d{1,9}$/.test(format)) refuseNewer('This link', Number(format), newest);
  if (text.length > LONGEST_LINK) {
    throw new SharingError('too-large', `This link has ${text.length} characters; the most is ${LONGEST_LINK}.`);
  }
  const check = /^\w*/.exec(tail)?.[0] ?? '';
  if (check.length < CHECK_LENGTH) {
    throw new SharingError('cut-off', 'This link is cut off: its end is missing. Copy the whole link and try again.');
  }
  if (!/^[1-9]$/.test(format) || !check.startsWith(checksumOf(data))) throw damaged();
  return unpack(data);
}

/** Returns what the link in a URL needs, or `undefined` if it has no link that can be read. */
export function linkTargetOf(url: string): LinkTarget | undefined {
  try {
    return targetSchema.safeParse(contentsOf(url)).data;
  } catch (error) {
    if (error instanceof SharingError) return undefined;
    throw error;
  }
}

/** Returns the title of the link in a URL, if it has one. Throws a `SharingError` if the link is invalid. */
export function linkTitleOf(url: string): string | undefined {
  return z.object({ title: z.string() }).safeParse(contentsOf(url)).data?.title;
}

export function lacksBase(name: string): string {
  return `This link starts from ${name.slice(0, 200)}, and the files here lack that version of it.`;
}

/** Returns the build in a URL or fragment, or `undefined` if it has none. Throws a `SharingError` if it is invalid. */
export function decodeLink(url: string, { bases }: LinkOptions = {}): Build | undefined {
  const contents = contentsOf(url);
  if (contents === undefined) return undefined;
  const named = targetSchema.safeParse(contents).data?.base;
  if (!named) return parseBuild(contents, 'This link');
  const base = bases?.withId(named.id);
  if (!base) throw new SharingError('missing-base', `${lacksBase(named.name)} Ask the sender for it.`);
  const { patch = {} } = contents as { patch?: unknown };
  return parseBuild(applyPatch(writeBuild(base.build), patch), 'This link');
}
