/** Encodes a build as a URL fragment: `#build=<format>.<deflated JSON in base64url>.<checksum>`. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Build } from '../assembly/build.ts';
import { writeBuild } from '../assembly/build-fields.ts';
import { hashOf } from '../catalog/hash.ts';
import { LARGEST_BUILD, parseBuild, refuseNewer } from './build-schema.ts';
import { SharingError } from './errors.ts';
import { LINK_DICTIONARY } from './link-dictionary.ts';

const FORMAT = 1;
const CHECK_LENGTH = 7;
/** The limit in characters. Chat programs and proxies truncate links long before browsers do. */
export const LONGEST_LINK = 8000;

const dictionary = strToU8(LINK_DICTIONARY);

function checksumOf(text: string): string {
  return hashOf(text).padStart(CHECK_LENGTH, '0');
}

/** Returns the fragment that opens a build, including its `#`. */
export function encodeLink(build: Build): string {
  const json = strToU8(JSON.stringify(writeBuild(build)));
  const base64 = btoa(strFromU8(deflateSync(json, { level: 9, dictionary }), true));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const fragment = `#build=${FORMAT}.${data}.${checksumOf(data)}`;
  if (fragment.length <= LONGEST_LINK && json.length <= LARGEST_BUILD) return fragment;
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

/** Returns the build in a URL or fragment, or `undefined` if it has none. Throws a `SharingError` if it is invalid. */
export function decodeLink(url: string): Build | undefined {
  const value = new URLSearchParams(url.slice(url.indexOf('#') + 1)).get('build');
  if (value === null) return undefined;
  // Email wraps long links, and a link copied from a sentence may end in a full stop or a bracket.
  const text = value.replaceAll(/\s/g, '');
  const [format = '', data = '', tail = ''] = text.split('.', 3);
  if (/^\d{1,9}$/.test(format)) refuseNewer('This link', Number(format), FORMAT);
  if (text.length > LONGEST_LINK) {
    throw new SharingError('too-large', `This link has ${text.length} characters; the most is ${LONGEST_LINK}.`);
  }
  const check = /^\w*/.exec(tail)?.[0] ?? '';
  if (check.length < CHECK_LENGTH) {
    throw new SharingError('cut-off', 'This link is cut off: its end is missing. Copy the whole link and try again.');
  }
  if (format !== String(FORMAT) || !check.startsWith(checksumOf(data))) throw damaged();
  return parseBuild(unpack(data), 'This link');
}
