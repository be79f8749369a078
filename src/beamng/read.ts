/** Reads a mod's text files into plain data that a worker can post. Meshes and textures stay packed. */
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { BundleError, megabytes, rangeOf, type Picked } from '../catalog/files/bundle.ts';
import { decodeText, encodingOf, type Encoding } from '../catalog/files/text.ts';
import { extensionOf, fileNameOf } from '../catalog/files/paths.ts';
import { cached } from '../catalog/indexes.ts';
import { isObject } from '../catalog/parts.ts';
import type { Json, JsonObject, PartJson } from '../catalog/schema.ts';
import { SKIPPED, type ModFile } from './folders.ts';
import { Budget } from './budget.ts';
import { refuseLargeCsv } from './csv.ts';
import { MOD_LIMITS, refuseLarger } from './limits.ts';
import { listingProblems } from './listing-problems.ts';
import { ModError, placeOf, type ModProblem } from './problems.ts';
import { readSliders } from './sliders.ts';
import { isName, readSlotRows, typesIn, wordsIn } from './slots.ts';
import {
  JbeamSyntaxError,
  offsetAlong,
  parseEntry,
  parseJbeam,
  type Offsets,
  type Parsed,
  type Route,
} from './syntax.ts';
import { field, numberIn } from './tables.ts';
import { fingerprintOf, positionIn, type TextFile } from './text.ts';

/** A part's sections stay as text until it is fitted. Most parts never are, and text is cheap to post from a worker. */
export interface PartEntry {
  listing: PartJson;
  file: TextFile;
  offset: number;
  layer: number;
  /** How many parts its file has. */
  among: number;
}

/** A .pc, info or materials file. */
export interface DataFile {
  path: string;
  inner: string;
  fingerprint: string;
  encoding: Encoding;
  value: JsonObject;
}

export interface Folder {
  name: string;
  isLoose: boolean;
  parts: PartEntry[];
  data: DataFile[];
  /** CSV files and .cs scripts, by their path in the folder. */
  texts: TextFile[];
  /** The paths of all the folder's files, relative to it. */
  listing: string[];
  problems: ModProblem[];
}

const IS_READ = /\.(jbeam|pc|csv|cs)$|(^|\/)(info(_[^/]*)?|[^/]*materials)\.json$/i;
/** How many files are unpacked at once. */
const BATCH = 32;
/** How many warnings about its parts one file may give. */
const MOST_PROBLEMS = 1000;

/** Keeps a UTF-8 byte order mark, so that the parser can warn about it. */
async function readText({ path, size, read }: Pick<ModFile, 'path' | 'size' | 'read'>): Promise<TextFile | Error> {
  try {
    refuseLarger(size, MOD_LIMITS.textBytes);
    const bytes = await read();
    const [encoding, mark] = [encodingOf(bytes), getBOMEncoding(bytes) === 'utf-8' ? '\ufeff' : ''];
    const text = mark + decodeText(bytes, encoding);
    if (extensionOf(path) === 'csv') refuseLargeCsv(text);
    return { path, encoding, text };
  } catch (error) {
    if (error instanceof BundleError || error instanceof ModError) return error;
    throw error;
  }
}

function parse(file: TextFile, problems: ModProblem[]): Parsed | undefined {
  try {
    const parsed = parseJbeam(file.text);
    for (const { message, offset } of parsed.warnings.slice(0, 20)) {
      problems.push({ severity: 'warning', kind: 'syntax', message, ...positionIn(file, offset) });
    }
    return parsed;
  } catch (error) {
    if (!(error instanceof JbeamSyntaxError)) throw error;
    problems.push({ severity: 'error', kind: 'syntax', message: error.message, ...positionIn(file, error.offset) });
    return undefined;
  }
}

type Warn = (message: string, route: Route, kind?: ModProblem['kind'], severity?: ModProblem['severity']) => void;

function listingOf(identity: string, body: Json, warn: Warn): PartJson | undefined {
  const fits = typesIn(field(body, 'slotType'));
  if (!isObject(body) || fits.length === 0 || !isName(identity)) {
    return void warn(isName(identity) ? 'has no slotType, so it is not used' : 'has no usable name', []);
  }
  const { information } = body;
  if (information === undefined) warn('has no information section, which the game requires', []);
  for (const name of Object.keys(body).filter((key) => !/^[A-Za-z_]\w*$/.test(key) && !key.startsWith('$'))) {
    if (typeof body[name] === 'object')
      warn(`has a section "${name}"; the game refuses such a name`, [name], 'part', 'error');
  }
  if (fits.some((type) => type !== 'main' && type.toLowerCase() === 'main'))
    warn('is no vehicle unless its slotType is "main", in lower case', ['slotType']);
  const slots = readSlotRows(body, (message, route) => warn(message, route, 'slot'));
  const [variables, price] = [readSliders(body), numberIn(field(information, 'value'))];
  return {
    identity,
    name: wordsIn(field(information, 'name')) ?? identity,
    summary: identity,
    fits,
    ...(price !== undefined && { price }),
    ...(slots.size > 0 && { slots: [...slots.values()].map(({ slot }) => slot) }),
    ...(variables.length > 0 && { variables }),
    ...(fits.includes('main') && { independent: false }),
  };
}

function addParts(
  { parts, problems }: Folder,
  file: TextFile,
  { entries }: Parsed,
  layer: number,
  budget: Budget,
): void {
  budget.spend('parts', entries.length);
  const mostProblems = problems.length + MOST_PROBLEMS;
  const latest = new Map(entries.map((entry) => [entry.key, entry]));
  for (const entry of entries) {
    const { key, value, offset } = entry;
    const offsets: Offsets = new Map();
    let located: Json | undefined;
    const warn: Warn = (message, route, kind = 'part', severity = 'warning') => {
      if (problems.length >= mostProblems && severity !== 'error') return;
      located ??= parseEntry(file.text, offset, offsets);
      const position = positionIn(file, offsetAlong(route, located, offsets) ?? offset);
      problems.push({ severity, kind, message: `The part "${key.slice(0, 200)}" ${message}`, ...position });
    };
    if (latest.get(key) !== entry) warn('is written again further down, and only that one is used', [], 'duplicate');
    const listing = latest.get(key) === entry && value !== null && listingOf(key, value, warn);
    if (!listing) continue;
    budget.spend('slots and variables', (listing.slots?.length ?? 0) + (listing.variables?.length ?? 0));
    parts.push({ listing, file, offset, layer, among: latest.size });
  }
}

function addFile(folder: Folder, { path, inner, layer }: ModFile, file: TextFile, budget: Budget): void {
  const [{ text, encoding }, extension] = [file, extensionOf(path)];
  if (extension === 'csv' || extension === 'cs')
    return void folder.texts.push({ path: inner, encoding, text: text.trimStart() });
  const parsed = parse(file, folder.problems);
  if (parsed && extension === 'jbeam') addParts(folder, file, parsed, layer, budget);
  else if (isObject(parsed?.value)) {
    budget.spend('values in its .pc, info and materials files', parsed.valueCount);
    folder.data.push({ path, inner, encoding, fingerprint: fingerprintOf(text), value: parsed.value });
  }
}

/** Parses a standalone .pc. Throws a `ModError` with the position of any fault. */
export function parseConfigFile(name: string, text: string, encoding: Encoding = 'utf-8'): DataFile {
  const problems: ModProblem[] = [];
  const value = parse({ path: name, text, encoding }, problems)?.value;
  if (isObject(value))
    return { path: name, inner: fileNameOf(name), encoding, fingerprint: fingerprintOf(text), value };
  const [problem = { file: name, message: 'It holds a list, not a configuration' }] = problems.slice(
    value ? Infinity : -1,
  );
  throw new ModError(`${placeOf(problem)}: ${problem.message}`, problems);
}

/** Reads a standalone .pc, unless it is too large. Throws a `ModError`. */
export async function readConfigFile({ path, size, read }: Picked): Promise<DataFile> {
  const file = await readText({ path, size, read: async () => rangeOf(await read())(0, size) });
  if (file instanceof Error) throw new ModError(`${path}: ${file.message}`);
  return parseConfigFile(path, file.text, file.encoding);
}

/** Reads a mod. An unreadable file is reported as a problem of its folder, and the other files still load. */
export async function readMod(files: readonly ModFile[], onProgress?: (done: number, total: number) => void) {
  const folders = new Map<string, Folder>();
  const folderOf = ({ folder, isLoose }: ModFile) =>
    cached(folders, folder, (name) => ({ name, isLoose, parts: [], data: [], texts: [], listing: [], problems: [] }));
  for (const file of files) folderOf(file).listing.push(file.inner);

  for (const [file, problem] of listingProblems(files)) folderOf(file).problems.push(problem);

  const budget = new Budget();
  const wanted = files.filter(({ folder, inner }) => folder !== SKIPPED && IS_READ.test(fileNameOf(inner)));
  const bytes = wanted.reduce((sum, { size }) => sum + (size > MOD_LIMITS.textBytes ? 0 : size), 0);
  if (bytes > MOD_LIMITS.allTextBytes) {
    throw new ModError(`The mod has ${megabytes(bytes)} of text; the limit is ${megabytes(MOD_LIMITS.allTextBytes)}.`);
  }
  for (let done = 0; done < wanted.length; done += BATCH) {
    onProgress?.(done, wanted.length);
    const batch = wanted.slice(done, done + BATCH).map(async (file) => [file, await readText(file)] as const);
    for (const [file, text] of await Promise.all(batch)) {
      if (!(text instanceof Error)) addFile(folderOf(file), file, text, budget);
      else folderOf(file).problems.push({ severity: 'error', kind: 'file', message: text.message, file: file.path });
    }
  }
  return [...folders.values()];
}
