/** A build as the fragment of an address: `#build=<format>.<deflated JSON in base64url>.<check>`. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Build } from '../assembly/build.ts';
import { writeBuild } from '../assembly/build-fields.ts';
import { hashOf } from '../catalog/hash.ts';
import { LARGEST_BUILD, parseBuild, refuseNewer } from './build-schema.ts';
import { SharingError } from './errors.ts';
import { LINK_DICTIONARY } from './link-dictionary.ts';

const FORMAT = 1;
const CHECK_LENGTH = 7;
/** In characters. Chat programs and proxies cut links well before browsers do. */
export const LONGEST_LINK = 8000;

const dictionary = strToU8(LINK_DICTIONARY);

function checksumOf(text: string): string {
  return hashOf(text).padStart(CHECK_LENGTH, '0');
}

/** The fragment, with its `#`, that opens a build. */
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

/** The build in an address or fragment, or `undefined` if it names none. Throws a `SharingError` for a bad one. */
export function decodeLink(address: string): Build | undefined {
  const value = new URLSearchParams(address.slice(address.indexOf('#') + 1)).get('build');
  if (value === null) return undefined;
  // Mail wraps long links, and a sentence leaves its full stop or bracket on the end.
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
