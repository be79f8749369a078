/** Checks that the files a catalog names exist, and contain the nodes, materials and poses that it names. */
import { linkedNodesOf } from '../catalog/linkage.ts';
import type { FileFinder, FoundFile } from '../catalog/contents.ts';
import { SLOT_EXTRAS } from '../catalog/extras.ts';
import { BundleError } from '../catalog/files/bundle.ts';
import { cleanPath, folderOf, unescaped } from '../catalog/files/paths.ts';
import { urisOf, variantsOf } from '../catalog/gltf.ts';
import { cached } from '../catalog/indexes.ts';
import { bytesOfBlob, type Bytes } from '../catalog/model/bytes.ts';
import { undrawnExtensions } from '../catalog/model/extensions.ts';
import { ModelError } from '../catalog/model/limits.ts';
import { drawnNodes, nodesOf } from '../catalog/model/nodes.ts';
import { readModelFile, type GltfOutline } from '../catalog/model/outline.ts';
import { imageHeaders, isExternal } from '../catalog/model/resources.ts';
import { refuseTooManyPixels, refuseTooMuchGeometry } from '../catalog/model/work.ts';
import { BRAND_FILES } from '../catalog/brand.ts';
import { memoised } from '../catalog/parts.ts';
import type { Brand, NodeReference, Part } from '../catalog/schema.ts';
import { valueAt } from '../catalog/problems.ts';
import type { Inspection, Path } from './inspection.ts';
import { damageIn } from './model-damage.ts';
import type { FileProblem } from './report.ts';

type Reporter = (severity: FileProblem['severity'], place: string, message: string) => undefined;

/** One cause can damage every mesh of a model, so only this many faults are listed for each. */
const MOST_DAMAGE = 20;

function namesOf(list: { name?: string }[] = []): Set<string> {
  return new Set(list.flatMap(({ name }) => name ?? []));
}

/** Tells whether a file was found only by ignoring its case or folder. A web server would not find it. */
function isMisspelt(written: string, { path }: FoundFile): boolean {
  return !path.includes('://') && ![written, unescaped(written)].some((spelling) => cleanPath(spelling) === path);
}

function nodesNamedBy({
  nodes,
  shownIf = {},
  linkage,
  slots = [],
  humanoid,
}: Part): [Path, NodeReference | undefined][] {
  return [
    ...(['only', 'omit'] as const).flatMap(
      (field) => nodes?.[field]?.map((node, at): [Path, NodeReference] => [['nodes', field, at], node]) ?? [],
    ),
    [['nodes', 'origin'], nodes?.origin],
    ...Object.keys(shownIf).map((node): [Path, string] => [['shownIf', node], node]),
    ...linkedNodesOf(linkage).map(([link, node]): [Path, string] => [['linkage', link], node]),
    ...slots.map(({ mount }, at): [Path, NodeReference | undefined] => [['slots', at, 'mount', 'node'], mount?.node]),
    ...Object.entries(humanoid?.roles ?? {}).map(([role, bone]): [Path, string] => [['humanoid', 'roles', role], bone]),
  ];
}

/** Many parts may be cut from one model. */
const contentsOf = memoised((outline: GltfOutline) => {
  const nodes = nodesOf(outline);
  return { nodeCount: nodes.length, nodes: namesOf(nodes), clips: namesOf(outline.animations) };
});

class ModelCheck {
  readonly #find: FileFinder;
  readonly #inspection: Inspection;
  /** Caches outlines by path, so that a model which many parts share is read and reported once. */
  readonly #outlines = new Map<string, Promise<GltfOutline | undefined>>();

  constructor(find: FileFinder, inspection: Inspection) {
    this.#find = find;
    this.#inspection = inspection;
  }

  async file(written: string | undefined, path: Path, ifAbsent: 'error' | 'warn'): Promise<FoundFile | undefined> {
    if (written === undefined) return undefined;
    const file = await this.#find(written);
    if (file && isMisspelt(written, file))
      this.#inspection.warn(path, `the file is named "${file.path}", so most web servers will not find "${written}"`);
    if (file) return file;
    if (/^https?:/i.test(written))
      this.#inspection.warn(path, `${written} was not reached; only a hosted catalog loads files from other servers`);
    else if (cleanPath(written) === undefined)
      this.#inspection[ifAbsent](path, `"${written}" is outside the catalog's folder`);
    else this.#inspection[ifAbsent](path, `the file "${written}" is missing`);
    return undefined;
  }

  async part(part: Part, at: Path): Promise<GltfOutline | undefined> {
    // A shop's pictures are on its own server, which would be asked for thousands of them.
    const isShops = valueAt(this.#inspection.json, ['shop']) && /^https?:\/\//i.test(part.picture ?? '');
    if (!isShops) await this.file(part.picture, [...at, 'picture'], 'warn');
    for (const [inner, { picture }] of part.presets?.entries() ?? [])
      await this.file(picture, [...at, 'presets', inner, 'picture'], 'warn');
    if (part.fineModel) await this.#model(part, 'fineModel', at);
    return this.#model(part, 'model', at);
  }

  /** Checks one of a part's models, and that it has the nodes and the animations that the part names. */
  async #model(part: Part, field: 'model' | 'fineModel', at: Path): Promise<GltfOutline | undefined> {
    const model = part[field];
    const file = await this.file(model, [...at, field], 'error');
    const outline = file && (await cached(this.#outlines, file.path, () => this.#read(file)));
    if (model && !outline) return undefined;

    const { nodeCount, nodes, clips } = contentsOf(outline ?? { asset: { version: '2.0' } });
    const lacks = model ? `${model} has no` : 'the part has no model, so no';
    for (const [path, node] of nodesNamedBy(part)) {
      if (typeof node === 'number' && !(node >= 0 && node < nodeCount))
        this.#inspection.error([...at, ...path], `${lacks} node ${node}`);
      if (typeof node === 'string' && !nodes.has(node))
        this.#inspection.error([...at, ...path], `${lacks} node "${node}"${this.#inspection.suggest(node, nodes)}`);
    }
    for (const pose of part.humanoid?.poses?.filter((name) => !clips.has(name)) ?? [])
      this.#inspection.error(
        [...at, 'humanoid', 'poses'],
        `${lacks} animation "${pose}"${this.#inspection.suggest(pose, clips)}`,
      );
    return outline;
  }

  /** Reports what the viewer would refuse or leave out. Throws a `ModelError` if it would draw none of the model. */
  async #drawable({ path, read }: FoundFile, report: Reporter): Promise<GltfOutline> {
    const model = await readModelFile(bytesOfBlob(await read()));
    const { outline } = model;
    refuseTooMuchGeometry(outline);
    const files = new Map<string, Promise<Bytes | undefined>>();
    const beside = (uri: string) =>
      cached(files, uri, async () => (await this.#find(uri, path))?.read().then(bytesOfBlob));
    const headers = await imageHeaders(model, beside);
    refuseTooManyPixels(headers.values());

    for (const { isRequired, text } of undrawnExtensions(outline))
      report(isRequired ? 'error' : 'warning', '', `it ${text}`);
    for (const [index, header] of headers) {
      const { uri, name } = outline.images?.[index] ?? {};
      const title = isExternal(uri) ? `"${unescaped(uri)}"` : (name ?? index);
      if (!header) report('error', 'images', `the texture ${title} is not a PNG, JPEG, WebP, AVIF or KTX2 picture`);
    }
    let count = 0;
    for await (const { place, message } of damageIn(model, beside)) {
      if (count++ === MOST_DAMAGE) break;
      report('error', place, message);
    }
    if (count === 0 && drawnNodes(outline).size === 0 && outline.nodes?.some(({ mesh }) => mesh !== undefined))
      report('warning', '', 'it draws nothing, because its meshes are hidden or outside its scene');
    return outline;
  }

  async #read(found: FoundFile): Promise<GltfOutline | undefined> {
    const { path } = found;
    const report: Reporter = (severity, place, message) =>
      void this.#inspection.problems.push({ severity, file: path, place, message });
    const outline = await this.#drawable(found, report).catch((error: unknown) => {
      if (error instanceof ModelError) return report('error', '', `${path} ${error.message}`);
      if (error instanceof BundleError) return report('error', '', error.message);
      throw error;
    });
    for (const uri of outline ? urisOf(outline) : []) {
      const isBuffer = outline?.buffers?.some((buffer) => buffer.uri === uri);
      const [place, noun] = isBuffer ? ['buffers', 'buffer'] : ['images', 'texture'];
      const file = await this.#find(uri, path);
      if (!file) report('error', place, `the ${noun} "${unescaped(uri)}" is missing`);
      else if (isMisspelt(folderOf(path) + uri, file))
        report('warning', place, `the ${noun} is at "${file.path}", so most web servers will not find "${uri}"`);
    }
    for (const [index, { name, extras }] of outline?.nodes?.entries() ?? []) {
      const keys = Object.keys(extras ?? {}).filter((key) => /^slot/i.test(key));
      const place = `node ${name ? `"${name}"` : index}, extras`;
      for (const key of keys.filter((other) => !SLOT_EXTRAS.some((known) => known === other)))
        report('warning', place, `"${key}" is not a property of a slot${this.#inspection.suggest(key, SLOT_EXTRAS)}`);
      if (keys.length > 0 && !keys.includes('slot'))
        report('warning', place, 'it describes a slot, but lacks the property "slot"');
    }
    return outline;
  }
}

/** Paints and finishes apply across parts, so the materials that they name may be in any of the catalog's models. */
function checkMaterials(parts: readonly Part[], outlines: Set<GltfOutline>, inspection: Inspection): void {
  const materials = namesOf([...outlines].flatMap((outline) => outline.materials ?? []));
  const variants = new Set([...outlines].flatMap(variantsOf));
  const expect = (names: (string | undefined)[], known: Set<string>, noun: string, path: Path) => {
    for (const name of names) {
      if (name !== undefined && !known.has(name))
        inspection.warn(path, `no model has the ${noun} "${name}"${inspection.suggest(name, known)}`);
    }
  };
  for (const [at, { paints = [], variables = [] }] of parts.entries()) {
    paints.forEach((paint, inner) =>
      expect(paint.materials, materials, 'material', ['parts', at, 'paints', inner, 'materials']),
    );
    for (const [inner, variable] of variables.entries()) {
      const path = ['parts', at, 'variables', inner];
      if (variable.type === 'choice')
        expect(variable.variants ? variable.choices : [], variants, 'material variant', path);
      else expect([variable.type === 'text' ? variable.material : variable.opacityOf], materials, 'material', path);
    }
  }
}

export async function checkBrandFiles(
  brand: Brand | undefined,
  find: FileFinder,
  inspection: Inspection,
): Promise<void> {
  const check = new ModelCheck(find, inspection);
  for (const field of BRAND_FILES) await check.file(brand?.[field], ['brand', field], 'warn');
}

export async function checkModels(
  parts: readonly Part[],
  find: FileFinder,
  inspection: Inspection,
  onPart?: (done: number, total: number) => void,
) {
  const check = new ModelCheck(find, inspection);
  const outlines = new Set<GltfOutline>();
  const own = parts.slice(0, inspection.ownParts);
  let hasAll = own.length === parts.length;
  for (const [at, part] of own.entries()) {
    const outline = await check.part(part, ['parts', at]);
    if (outline) outlines.add(outline);
    else hasAll &&= !part.model;
    onPart?.(at + 1, own.length);
  }
  if (hasAll) checkMaterials(parts, outlines, inspection);
}
