/** Makes parts of the models that are dropped on a slot. */
import { isModel } from '../../../../src/catalog/contents.ts';
import { openBundle } from '../../../../src/catalog/files/picked-files.ts';
import type { Bundle, Picked } from '../../../../src/catalog/files/bundle.ts';
import { licencesOf } from '../../../../src/catalog/files/licences.ts';
import {
  cleanPath,
  extensionOf,
  fileNameOf,
  folderOf,
  stemOf,
  unescaped,
} from '../../../../src/catalog/files/paths.ts';
import { readOutline, urisOf } from '../../../../src/catalog/gltf.ts';
import { conversionAdvice } from '../../../../src/catalog/model/other-formats.ts';
import { kindsOf, labelOf } from '../../../../src/catalog/parts.ts';
import type { PartJson } from '../../../../src/catalog/schema.ts';
import type { Session } from '../../../session/session.ts';
import { leaveOut, type Modelled } from '../edits/carve.ts';
import {
  appendPart,
  changePart,
  EditError,
  freeIdentity,
  freeName,
  inTurn,
  isNamedBy,
  nameOf,
  type Edit,
} from '../edits/edit.ts';
import { alignedTo, type SlotContext } from '../edits/parts.ts';
import { bodyOf, inWords, nodesFor, type Piece } from '../geometry/pieces.ts';
import type { Editor } from './editor.ts';
import { declaredSlotAt } from './subject.ts';

const MOST_MODELS = 200;

async function slotContextOf(
  { session: { assembly }, currentJson, bodies: { measure } }: Editor,
  path: string,
): Promise<SlotContext> {
  const json = currentJson();
  const context = declaredSlotAt(json, assembly.snapshot, path);
  if (!context) throw new EditError('That slot is no longer there.');
  const original = json.parts.find((part) => isNamedBy(part, context.slot.default));
  const [holder, fallback] = await Promise.all([measure(context.holder), original && measure(original)]);
  return { slot: context.slot, holder: holder.body, original: fallback?.body };
}

/** A kit's parts often share the vehicle's texture, which the catalog has already. */
async function besideVehicle({ assembly, source: { files } }: Session, uri: string): Promise<Blob | undefined> {
  const url = files.urlBeside(files.urlOf(assembly.snapshot.vehicle.model ?? ''), uri);
  return url.startsWith('blob:') ? (await fetch(url)).blob() : undefined;
}

/** Adds a model with the files that it names and its licences, and gives its path in the catalog. */
async function addModel({ session, saver }: Editor, bundle: Bundle, path: string, missing: string[]): Promise<string> {
  const blob = await bundle.read(path);
  const uris = urisOf(await readOutline(blob, path));
  // A folder is never used twice, because a model's path must always stand for the same contents.
  const folders = [...session.source.files.blobs.keys()].map((other) => other.split('/')[1]?.toLowerCase());
  const folder = freeName(stemOf(path), folders);
  // A model whose texture paths start with `../` is nested that many folders deeper.
  const climbs = Math.max(0, ...uris.map((uri) => uri.match(/\.\.[\\/]/g)?.length ?? 0));
  const model = `parts/${folder}/${'in/'.repeat(climbs)}${folder}.${extensionOf(path)}`;
  const files = new Map([[model, blob]]);
  for (const uri of uris) {
    const found = bundle.index.findBeside(path, uri);
    const file = found ? await bundle.read(found) : await besideVehicle(session, uri);
    const name = unescaped(uri).replaceAll('\\', '/');
    const place = cleanPath(name) === undefined && !name.includes('../') ? fileNameOf(name) : name;
    if (file) files.set(cleanPath(folderOf(model) + place) ?? place, file);
    else missing.push(`${fileNameOf(path)} lacks ${name}`);
  }
  for (const [at, licence] of licencesOf([path], bundle.paths).entries())
    files.set(
      `parts/${folder}/LICENSE${at > 0 ? `-${at + 1}` : ''}.${extensionOf(licence) === 'md' ? 'md' : 'txt'}`,
      await bundle.read(licence),
    );
  saver.addFiles(model, files);
  return model;
}

function fitting(context: SlotContext): Pick<PartJson, 'fits' | 'tags'> {
  return { fits: kindsOf(context.slot).slice(0, 1), tags: context.slot.tags };
}

async function addAll(editor: Editor, bundle: Bundle, path: string): Promise<string[]> {
  const { act, currentJson, openPart, viewer } = editor;
  const paths = bundle.paths.filter(isModel);
  if (paths.length === 0)
    throw new EditError(`There is no .glb or .gltf model in ${bundle.name}.${conversionAdvice(bundle.paths)}`);
  if (paths.length > MOST_MODELS)
    throw new EditError(`${bundle.name} has ${paths.length} models. Add up to ${MOST_MODELS} at a time.`);
  const context = await slotContextOf(editor, path);
  const [edits, remarks]: [Edit[], string[]] = [[], []];
  for (const file of paths) {
    const model = await addModel(editor, bundle, file, remarks);
    const loaded = await viewer.cache.load(model);
    const body = 'scene' in loaded ? bodyOf(loaded.scene, {}) : undefined;
    if (!body?.drawn.size) {
      remarks.push(`${file} was left out: ${'failure' in loaded ? loaded.failure : 'it has no triangles'}`);
      continue;
    }
    const fields = { name: inWords(stemOf(file)), ...fitting(context), model, transform: alignedTo(body, context) };
    edits.push((edited) => appendPart({ identity: freeIdentity(edited, fields.name), ...fields })(edited));
  }
  if (edits.length === 0) throw new EditError(`${remarks.join('. ')}.`);
  const step = `Add ${edits.length > 1 ? `${edits.length} parts` : 'a part'} to ${labelOf(context.slot)}`;
  const part = act(step, inTurn(...edits)) && currentJson().parts.at(-1);
  if (part) openPart(part, path);
  return remarks;
}

/** Each model among the files becomes a part for the slot at a path, and all of them are one step. */
export async function addParts(editor: Editor, files: Picked[] | Promise<Picked[]>, path: string): Promise<void> {
  const { notify, dismiss } = editor.session;
  notify({ id: 'adding', tone: 'note', text: 'Reading the model…' });
  try {
    const details = await addAll(editor, await openBundle(await files), path);
    const text = 'Some files were missing or unreadable. Drop a model together with its textures, or its whole folder.';
    if (details.length > 0) return notify({ id: 'adding', tone: 'caution', text, details });
  } catch (error) {
    editor.reportRefusal(
      error instanceof DOMException ? new EditError('The browser could not read the files.') : error,
    );
  }
  dismiss('adding');
}

/**
 * Makes some pieces another part for a slot. This is for a file that holds several options, overlapping or laid out
 * beside the vehicle.
 */
export async function addPieces(
  editor: Editor,
  holder: Modelled,
  pieces: readonly Piece[],
  name: string,
  path: string,
): Promise<void> {
  const { act, currentJson, openPart } = editor;
  const [context, drawn] = [await slotContextOf(editor, path), new Set(pieces)];
  const part = {
    identity: freeIdentity(currentJson(), name),
    name,
    ...fitting(context),
    model: holder.part.model,
    nodes: nodesFor(holder.body.pieces, drawn),
    transform: alignedTo({ ...holder.body, drawn }, context),
  };
  if (act(`Add ${name} to ${labelOf(context.slot)}`, inTurn(leaveOut(holder, pieces), appendPart(part))))
    openPart(part, path);
}

/** Models that were opened together each became a vehicle. This makes one of them a part. */
export async function demote(editor: Editor, vehicle: PartJson, path: string): Promise<void> {
  const {
    act,
    openPart,
    bodies: { measure },
  } = editor;
  const [context, { body }] = await Promise.all([
    slotContextOf(editor, path),
    measure({ ...vehicle, transform: undefined }),
  ]);
  const fields = { ...fitting(context), transform: body && alignedTo(body, context) };
  const step = `Add ${nameOf(vehicle)} to ${labelOf(context.slot)}`;
  if (
    act(
      step,
      changePart(vehicle.identity, () => fields),
    )
  )
    openPart({ ...vehicle, ...fields }, path);
}
