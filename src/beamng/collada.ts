/**
 * Reads the objects of a .dae file as triangles grouped by material. It reads only what the game uses, and needs no
 * DOM.
 */
import { parse, type TNode } from 'txml/txml';
import { numbersIn } from './paints.ts';

export interface Primitive {
  material: string;
  /** The file's own diffuse colour, for a material that the mod does not define. */
  colour: number[] | undefined;
  /** The positions, with three vertices for each triangle. */
  positions: Float32Array;
  normals: Float32Array | undefined;
  uvs: Float32Array[];
}

export interface MeshData {
  /** The row-major matrix from the object's space to the vehicle's, in metres. */
  matrix: number[];
  primitives: Primitive[];
}

const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
const FROM_Y_UP = [1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1];

/** Returns every element at the end of a path of tag names. */
function all(node: TNode | undefined, ...route: string[]): TNode[] {
  const isElement = (child: TNode | string) => typeof child !== 'string';
  const step = (nodes: TNode[], tag: string) =>
    nodes.flatMap(({ children }) => children.filter(isElement).filter(({ tagName }) => tag === '*' || tagName === tag));
  return route.reduce(step, node ? [node] : []);
}

function attribute(node: TNode | undefined, name: string): string {
  return node?.attributes[name] ?? '';
}

function textOf(node: TNode | undefined): string {
  return (
    node?.children
      .filter((child) => typeof child === 'string')
      .join(' ')
      .trim() ?? ''
  );
}

function valuesOf(node: TNode | undefined): Float64Array {
  const text = textOf(node);
  return new Float64Array(text ? text.split(/\s+/).map(Number) : []);
}

function times(first: readonly number[], second: readonly number[]): number[] {
  const term = (at: number, k: number) => (first[at - (at % 4) + k] ?? 0) * (second[k * 4 + (at % 4)] ?? 0);
  return IDENTITY.map((_, at) => term(at, 0) + term(at, 1) + term(at, 2) + term(at, 3));
}

function scaling(x: number, y: number, z: number): number[] {
  return [x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, 0, 0, 0, 1];
}

function matrixOf(element: TNode): number[] {
  if (!/^(matrix|translate|scale|rotate)$/.test(element.tagName)) return IDENTITY;
  const values = numbersIn(textOf(element));
  const [x = 0, y = 0, z = 0, degrees = 0] = values;
  if (element.tagName === 'matrix') return values.length === 16 ? values : IDENTITY;
  if (element.tagName === 'scale') return scaling(x, y, z);
  if (element.tagName === 'translate') return [1, 0, 0, x, 0, 1, 0, y, 0, 0, 1, z, 0, 0, 0, 1];
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const outer = [x, y, z, 0].flatMap((row) => [x, y, z, 0].map((column) => row * column * (1 - cos)));
  const spin = [cos, -z * sin, y * sin, 0, z * sin, cos, -x * sin, 0, -y * sin, x * sin, cos, 0, 0, 0, 0, 1];
  return spin.map((value, at) => value + (outer[at] ?? 0));
}

/** Finds where the indices of each triangle corner start. Polygons are split into triangle fans. */
function cornersOf(element: TNode, stride: number): { indices: Float64Array; corners: number[] } {
  const lists = all(element, 'p').map(valuesOf);
  const indices = lists.length === 1 && lists[0] ? lists[0] : new Float64Array(lists.flatMap((list) => [...list]));
  const counts =
    element.tagName === 'polylist' ? valuesOf(all(element, 'vcount')[0]) : lists.map(({ length }) => length / stride);
  const corners: number[] = [];
  if (element.tagName === 'triangles') {
    for (let at = 0; at + 3 * stride <= indices.length; at += 3 * stride)
      corners.push(at, at + stride, at + 2 * stride);
    return { indices, corners };
  }
  let first = 0;
  for (const count of counts) {
    if (!(count >= 0) || first + count * stride > indices.length) break;
    for (let corner = 2; corner < count; corner++)
      corners.push(first, first + (corner - 1) * stride, first + corner * stride);
    first += count * stride;
  }
  return { indices, corners };
}

export class Collada {
  readonly #byId = new Map<string, TNode>();
  readonly #objects = new Map<string, { node: TNode; matrix: number[] }>();

  /** Throws if the text is not well-formed. */
  constructor(text: string) {
    const root = parse(text, { selfClosingTags: [], decodeEntities: true }).find(
      (node) => typeof node !== 'string' && node.tagName === 'COLLADA',
    );
    if (typeof root !== 'object') throw new Error('it has no COLLADA element');
    for (const element of all(root, '*', '*')) this.#byId.set(`#${attribute(element, 'id')}`, element);
    const metres = Number(attribute(all(root, 'asset', 'unit')[0], 'meter').replace(',', '.')) || 1;
    const upright = textOf(all(root, 'asset', 'up_axis')[0]) === 'Y_UP' ? FROM_Y_UP : IDENTITY;
    const visit = (node: TNode, outer: number[]) => {
      const matrix = all(node, '*').map(matrixOf).reduce(times, outer);
      const name = attribute(node, 'name') || attribute(node, 'id');
      if (!this.#objects.has(name)) this.#objects.set(name, { node, matrix });
      for (const inner of all(node, 'node')) visit(inner, matrix);
    };
    for (const node of all(root, 'library_visual_scenes', 'visual_scene', 'node'))
      visit(node, times(upright, scaling(metres, metres, metres)));
  }

  has(name: string): boolean {
    return this.#objects.has(name);
  }

  mesh(name: string): MeshData | undefined {
    const object = this.#objects.get(name);
    if (!object) return undefined;
    const instances = [...all(object.node, 'instance_geometry'), ...all(object.node, 'instance_controller')];
    return { matrix: object.matrix, primitives: instances.flatMap((instance) => this.#primitivesOf(instance)) };
  }

  #primitivesOf(instance: TNode): Primitive[] {
    const target = this.#byId.get(attribute(instance, 'url'));
    const [mesh] = all(this.#byId.get(attribute(all(target, 'skin')[0], 'source')) ?? target, 'mesh');
    const bindings = all(instance, 'bind_material', 'technique_common', 'instance_material');
    const sources = new Map(all(mesh, 'source').map((source) => [`#${attribute(source, 'id')}`, source]));
    const values = new Map([...sources.values()].map((source) => [source, valuesOf(all(source, 'float_array')[0])]));

    return all(mesh, '*').flatMap((element) => {
      if (!/^(triangles|polylist|polygons)$/.test(element.tagName)) return [];
      const inputs = all(element, 'input').flatMap((input) => {
        const offset = Number(attribute(input, 'offset'));
        return (attribute(input, 'semantic') === 'VERTEX' ? all(mesh, 'vertices', 'input') : [input]).map((own) => ({
          own,
          offset,
        }));
      });
      const { indices, corners } = cornersOf(element, Math.max(0, ...inputs.map(({ offset }) => offset || 0)) + 1);
      const gather = (semantic: string, size: number) =>
        inputs.flatMap(({ own, offset }) => {
          const source = sources.get(attribute(own, 'source'));
          const numbers = source && attribute(own, 'semantic') === semantic && values.get(source);
          if (!numbers) return [];
          const stride = Number(attribute(all(source, 'technique_common', 'accessor')[0], 'stride')) || size;
          const gathered = new Float32Array(corners.length * size);
          corners.forEach((corner, at) => {
            const start = (indices[corner + offset] ?? 0) * stride;
            for (let axis = 0; axis < size; axis++) gathered[at * size + axis] = numbers[start + axis] || 0;
          });
          return [gathered];
        });
      const [positions] = gather('POSITION', 3);
      if (!positions?.length) return [];
      const symbol = attribute(element, 'material');
      const material = this.#byId.get(
        attribute(
          bindings.find((binding) => attribute(binding, 'symbol') === symbol),
          'target',
        ),
      );
      const effect = this.#byId.get(attribute(all(material, 'instance_effect')[0], 'url'));
      const [diffuse] = all(effect, 'profile_COMMON', 'technique', '*', 'diffuse', 'color');
      return {
        material: attribute(material, 'name') || attribute(material, 'id') || symbol,
        colour: diffuse && numbersIn(textOf(diffuse)),
        positions,
        normals: gather('NORMAL', 3)[0],
        uvs: gather('TEXCOORD', 2).slice(0, 2),
      };
    });
  }
}
