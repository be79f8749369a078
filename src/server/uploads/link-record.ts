/** What is stored of a short link, and how it is read from an upload. */
import { randomInt } from 'node:crypto';
import { imageDimensionsFromData } from 'image-dimensions';
import * as z from 'zod/mini';
import { formatOf, writeBuild } from '../../assembly/build-fields.ts';
import { picturesOf } from '../../assembly/livery.ts';
import { problemsOf } from '../../catalog/problems.ts';
import { parseBuild } from '../../sharing/build-schema.ts';
import { SharingError } from '../../sharing/errors.ts';
import { bytesOfDataUrl, readPictures } from '../../sharing/picture-files.ts';
import { PICTURE_LIMITS } from '../../sharing/picture.ts';
import { readPicture } from '../../sharing/read-picture.ts';
import { PREVIEW, tidyLine, TITLE_LENGTH } from '../../sharing/short-link.ts';
import { Refusal } from './answers.ts';
import type { Bundle, BundleStore } from './bundle-store.ts';

/** Lower case only, since a file system may ignore case, and without the letters that pass for digits. */
const ID_LETTERS = '0123456789abcdefghjkmnpqrstvwxyz';
const ID_LENGTH = 12;
export const ID_PATTERN = `[${ID_LETTERS}]{${ID_LENGTH}}`;

export const RECORD_FILE = 'link.json';
export const PREVIEW_FILE = 'preview.jpg';

const FORMAT = 1;
const SUBJECT = 'the upload';
const LONGEST = { description: 300, query: 2000, buildBytes: 131_072, unparsed: 200_000 };
/** The parameters that say which catalog is open. */
const CATALOG_PARAMETERS = new Set(['catalog', 'local', 'name', 'vehicle']);

const upload = z.object({
  title: z.string().check(z.maxLength(TITLE_LENGTH * 2)),
  description: z.optional(z.string().check(z.maxLength(LONGEST.description))),
  query: z.optional(z.string().check(z.maxLength(LONGEST.query))),
  build: z.unknown(),
  preview: z.optional(z.string()),
});

const record = z.object({
  format: z.literal(FORMAT),
  createdAt: z.string(),
  title: z.string(),
  description: z.string(),
  query: z.string(),
  hasPreview: z.boolean(),
  /** The page parses it, and says so if it is of a newer format. */
  build: z.unknown(),
  buildFormat: z.int(),
});

export type LinkRecord = z.output<typeof record>;

export function newLinkId(): string {
  return Array.from({ length: ID_LENGTH }, () => ID_LETTERS[randomInt(ID_LETTERS.length)]).join('');
}

/** Gives `undefined` if there is no such link. */
export async function readRecord(store: BundleStore, id: string): Promise<LinkRecord | undefined> {
  const bytes = await store.read(id, RECORD_FILE);
  try {
    return bytes && record.parse(JSON.parse(bytes.toString()));
  } catch {
    throw new Refusal(500, 'The stored copy of this short link is damaged, or comes from a newer Coachwork.');
  }
}

function previewIn(url: string): Uint8Array {
  const subject = 'The preview';
  const { type, bytes } = readPicture(bytesOfDataUrl(url, subject), subject, { ...PREVIEW, side: PREVIEW.width });
  const { width, height } = imageDimensionsFromData(bytes) ?? {};
  if (type === 'image/jpeg' && width === PREVIEW.width && height === PREVIEW.height) return bytes;
  throw new SharingError('damaged', `${subject} must be a JPEG of ${PREVIEW.width} × ${PREVIEW.height} pixels.`);
}

function parseUpload(text: string): unknown {
  // Parsed JSON can take many times the memory of its text, so only the pictures may be long.
  if (text.replaceAll(/;base64,[\w+/=]*/g, '').length > LONGEST.unparsed)
    throw new SharingError('too-large', `Apart from its pictures, an upload may take ${LONGEST.unparsed / 1000} kB.`);
  try {
    return JSON.parse(text);
  } catch {
    throw new SharingError('damaged', 'The upload is not valid JSON.');
  }
}

/** Checks an upload, and gives the files to store. They hold nothing that it was not asked for. Throws a `SharingError`. */
export function bundleOf(text: string): Bundle {
  const json = parseUpload(text);
  const { data, error } = upload.safeParse(json);
  if (!data) {
    const [problem] = problemsOf(json, error.issues);
    throw new SharingError('damaged', `The upload is damaged at ${problem?.place}: ${problem?.message}.`);
  }
  const build = parseBuild(data.build, 'The build');
  const written = writeBuild(build);
  if (Buffer.byteLength(JSON.stringify(written)) > LONGEST.buildBytes)
    throw new SharingError('too-large', `The build is over ${LONGEST.buildBytes} bytes. Share its build file instead.`);
  if (picturesOf(build).length > PICTURE_LIMITS.count)
    throw new SharingError(
      'too-large',
      `A short link holds ${PICTURE_LIMITS.count} pictures. Share the build file instead.`,
    );
  const { pictures, problems } = readPictures(json, [build], SUBJECT);
  if (problems[0]) throw new SharingError('damaged', problems[0]);

  const parameters = [...new URLSearchParams(data.query)].filter(([name]) => CATALOG_PARAMETERS.has(name));
  const stored: LinkRecord = {
    format: FORMAT,
    createdAt: new Date().toISOString(),
    title: tidyLine(data.title) || 'A build',
    description: tidyLine(data.description ?? '', LONGEST.description),
    query: String(new URLSearchParams(parameters)),
    hasPreview: data.preview !== undefined,
    build: written,
    buildFormat: formatOf(build),
  };
  const bundle = new Map<string, Uint8Array>(pictures.map(({ hash, bytes }) => [hash, bytes]));
  if (data.preview !== undefined) bundle.set(PREVIEW_FILE, previewIn(data.preview));
  return bundle.set(RECORD_FILE, Buffer.from(JSON.stringify(stored)));
}
