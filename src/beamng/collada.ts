/** Reads the objects of a .dae file as triangles grouped by material. It needs no DOM. */
import { parse, type TNode } from 'txml/txml';
import { cached } from '../catalog/indexes.ts';
import { countNumbers, countTriangles, surfacesOf, type Surface } from './collada-geometry.ts';
import { frameOf, IDENTITY, matrixOf, times } from './collada-matrices.ts';
import { counted, MOD_LIMITS } from './limits.ts';
import { ModError, type ModProblem } from './problems.ts';
import { all, attribute, fewValuesOf } from './xml.ts';

export interface Primitive extends Surface {
  material: string;
  /** The file's own diffuse colour, for a material that the mod does not define. */
  colour: number[] | undefined;
  /** The row-major matrix from the primitive's space to its object's. */
  matrix: number[];
}

export interface MeshData {
  /** The row-major matrix from the object's space to the vehicle's, in metres. */
  matrix: number[];
  primitives: Primitive[];
}

interface SceneObject {
  matrix: number[];
  instances: { element: TNode; mesh: TNode; matrix: number[] }[];
}

/** An object that a node's geometry belongs to, with the node's matrix within it. */
interface Owner {
  object: SceneObject;
  matrix: number[];
  /** True below an `<instance_node>`, where all nodes belong to the object, whatever their names. */
  takesAll?: boolean;
}

const NOT_DRAWN = new Map([
  ['lines', 'Its <lines> are not drawn'],
  ['linestrips', 'Its <linestrips> are not drawn'],
  ['ph', 'Its polygons with holes (<ph>) are drawn without the holes'],
  ['lookat', 'Its <lookat> transforms are not applied'],
  ['skew', 'Its <skew> transforms are not applied'],
]);

/** Counts before parsing, because each element and attribute takes far more memory than its text. */
function refuseTooMuchMarkup(text: string): void {
  let count = 0;
  for (const mark of '<=') {
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
      if (text[at + 1] !== '/' && ++count > MOD_LIMITS.meshMarkup)
        throw new ModError(`It has over ${counted(MOD_LIMITS.meshMarkup)} elements and attributes, which is the limit`);
    }
  }
}

function rootOf(text: string): TNode {
  refuseTooMuchMarkup(text);
  const wholeTags = text.slice(0, text.lastIndexOf('>') + 1);
  const root = parse(wholeTags, { selfClosingTags: [], decodeEntities: true }).find(
    (node) => typeof node !== 'string' && node.tagName === 'COLLADA',
  );
  if (typeof root !== 'object') throw new Error('it has no COLLADA element');
  // The parser takes the end of the text for the end of every open element.
  if (!text.includes('</COLLADA')) throw new ModError('It is damaged: it is cut off before its end. Export it again');
  return root;
}

/** Exporters put an object's geometry under a node that has no name, or one that only moves its pivot. */
function belongsTo(parent: TNode, node: TNode): boolean {
  const [name, id] = [attribute(node, 'name'), attribute(node, 'id')];
  // In a file without any names, each id is an object's name.
  return /[-_]PIVOT$/i.test(name || id) || (!name && (!id || attribute(parent, 'name') !== ''));
}

export class Collada {
  /** What the file has that is not drawn. */
  readonly faults = new Map<string, ModProblem['severity']>();
  readonly #byId = new Map<string, TNode>();
  readonly #objects = new Map<string, SceneObject>();
  readonly #sizes = new Map<TNode, { numbers: number; triangles: number }>();
  #instanceCount = 0;

  /** Throws if the text is not well-formed, or is past a limit. */
  constructor(text: string) {
    const root = rootOf(text);
    const register = (element: TNode) => {
      if (attribute(element, 'id')) this.#byId.set(`#${attribute(element, 'id')}`, element);
    };
    const registerNodes = (parent: TNode) => {
      for (const node of all(parent, 'node')) {
        register(node);
        registerNodes(node);
      }
    };
    const scenes = all(root, 'library_visual_scenes', 'visual_scene');
    [...all(root, 'library_nodes'), ...scenes].forEach(registerNodes);
    all(root, '*', '*').forEach(register);
    for (const node of scenes.flatMap((scene) => all(scene, 'node'))) this.#visit(node, frameOf(root), [], 0);
    for (const [name, object] of this.#objects) this.#emptyIfTooLarge(name, object);
  }

  get names(): string[] {
    return [...this.#objects.keys()];
  }

  mesh(name: string): MeshData | undefined {
    const object = this.#objects.get(name);
    if (!object) return undefined;
    const primitives = object.instances.flatMap(({ element, mesh, matrix }) =>
      surfacesOf(mesh).map(([symbol, surface]) => ({ ...surface, ...this.#materialOf(element, symbol), matrix })),
    );
    return { matrix: object.matrix, primitives };
  }

  #visit(node: TNode, outer: number[], above: Owner[], depth: number): void {
    if (depth > MOD_LIMITS.depth)
      throw new ModError(`Its nodes contain themselves, or are nested over ${MOD_LIMITS.depth} levels deep`);
    const children = all(node, '*');
    this.#spend(1 + children.length * (above.length + 1));
    this.#noteUndrawn(children);
    const own = children.map(matrixOf).reduce(times, IDENTITY);
    const matrix = times(outer, own);
    const owners = above.map((owner) => ({ ...owner, matrix: times(owner.matrix, own) }));
    const name = attribute(node, 'name') || attribute(node, 'id');
    if (name && !this.#objects.has(name)) {
      const object = { matrix, instances: [] };
      this.#objects.set(name, object);
      owners.push({ object, matrix: IDENTITY });
    }

    for (const child of children) {
      if (child.tagName === 'node') {
        const heirs = belongsTo(node, child) ? owners : owners.filter(({ takesAll }) => takesAll);
        this.#visit(child, matrix, heirs, depth + 1);
      } else if (child.tagName === 'instance_node') {
        const [target, heirs] = [this.#target(child, 'url'), owners.map((owner) => ({ ...owner, takesAll: true }))];
        if (target) this.#visit(target, matrix, heirs, depth + 1);
      } else if (/^instance_(geometry|controller)$/.test(child.tagName)) this.#addInstance(child, owners);
    }
  }

  #addInstance(element: TNode, owners: Owner[]): void {
    // A skin may wrap a morph, which wraps the geometry. Both are drawn at rest.
    let target = this.#target(element, 'url');
    let shape = IDENTITY;
    for (const kind of ['skin', 'morph']) {
      const [controller] = all(target, kind);
      if (!controller) continue;
      shape = all(controller, 'bind_shape_matrix').map(matrixOf).reduce(times, shape);
      target = this.#target(controller, 'source');
    }
    const [mesh] = all(target, 'mesh');
    if (target && !mesh) this.faults.set('Its geometries that are not a <mesh> are not drawn', 'warning');
    if (!mesh) return;
    for (const { object, matrix } of owners) object.instances.push({ element, mesh, matrix: times(matrix, shape) });
  }

  #target(element: TNode, key: string): TNode | undefined {
    const url = attribute(element, key);
    const target = this.#byId.get(url);
    if (!target) this.faults.set(`"${url.slice(0, 120)}" is not in the file, so it is not drawn`, 'warning');
    return target;
  }

  #spend(count: number): void {
    this.#instanceCount += count;
    if (this.#instanceCount > MOD_LIMITS.meshInstances)
      throw new ModError(`Its scene has over ${counted(MOD_LIMITS.meshInstances)} elements, which is the limit`);
  }

  #noteUndrawn(elements: TNode[]): void {
    for (const { tagName } of elements) {
      const message = NOT_DRAWN.get(tagName);
      if (message) this.faults.set(message, 'warning');
    }
  }

  #emptyIfTooLarge(name: string, object: SceneObject): void {
    const sizes = object.instances.map(({ mesh }) =>
      cached(this.#sizes, mesh, () => {
        this.#noteUndrawn([...all(mesh, '*'), ...all(mesh, 'polygons', 'ph')]);
        const numbers = countNumbers(mesh);
        return { numbers, triangles: numbers > MOD_LIMITS.meshNumbers ? 0 : countTriangles(mesh) };
      }),
    );
    const limits = { numbers: MOD_LIMITS.meshNumbers, triangles: MOD_LIMITS.triangles };
    for (const what of ['numbers', 'triangles'] as const) {
      if (sizes.reduce((sum, size) => sum + size[what], 0) <= limits[what]) continue;
      const message = `The mesh "${name.slice(0, 120)}" has over ${counted(limits[what])} ${what}, which is the limit, so it is not drawn`;
      this.faults.set(message, 'error');
      object.instances = [];
    }
  }

  #materialOf(instance: TNode, symbol: string): Pick<Primitive, 'material' | 'colour'> {
    const bindings = all(instance, 'bind_material', 'technique_common', 'instance_material');
    const binding = bindings.find((each) => attribute(each, 'symbol') === symbol);
    const material = this.#byId.get(attribute(binding, 'target'));
    const effect = this.#byId.get(attribute(all(material, 'instance_effect')[0], 'url'));
    const [diffuse] = all(effect, 'profile_COMMON', 'technique', '*', 'diffuse', 'color');
    return {
      material: attribute(material, 'name') || attribute(material, 'id') || symbol,
      colour: diffuse && fewValuesOf(diffuse),
    };
  }
}
