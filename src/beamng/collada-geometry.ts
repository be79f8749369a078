/** Turns a `<mesh>` of a .dae file into triangles. */
import type { TNode } from 'txml/txml';
import { all, attribute, countValues, valuesOf } from './xml.ts';

export interface Surface {
  /** The positions, with three vertices for each triangle. */
  positions: Float32Array;
  normals: Float32Array | undefined;
  uvs: Float32Array[];
}

function surfaceElements(mesh: TNode): TNode[] {
  return all(mesh, '*').filter(({ tagName }) => /^(triangles|polylist|polygons|tristrips|trifans)$/.test(tagName));
}

/** A polygon with holes gives its outline. */
function indexLists(element: TNode): TNode[] {
  return [...all(element, 'p'), ...all(element, 'ph', 'p')];
}

function strideOf(element: TNode): number {
  return all(element, 'input').reduce((most, input) => Math.max(most, Number(attribute(input, 'offset')) || 0), 0) + 1;
}

/** Returns the number of corners in each polygon, strip or fan. For `<triangles>`, it is that of each list of them. */
function runsOf(element: TNode): ArrayLike<number> & Iterable<number> {
  if (element.tagName === 'polylist') return valuesOf(all(element, 'vcount'));
  const stride = strideOf(element);
  return indexLists(element).map((list) => Math.floor(countValues(list) / stride));
}

/** Counts a mesh's numbers without reading them. */
export function countNumbers(mesh: TNode): number {
  const lists = surfaceElements(mesh).flatMap((element) => [...indexLists(element), ...all(element, 'vcount')]);
  return [...all(mesh, 'source', 'float_array'), ...lists].reduce((sum, list) => sum + countValues(list), 0);
}

export function countTriangles(mesh: TNode): number {
  let count = 0;
  for (const element of surfaceElements(mesh)) {
    for (const corners of runsOf(element))
      count += element.tagName === 'triangles' ? Math.floor(corners / 3) : Math.max(0, corners - 2) || 0;
  }
  return count;
}

/** Finds where the indices of each triangle corner start. Polygons are split into triangle fans. */
function cornersOf(element: TNode, indexCount: number): number[] {
  const [stride, { tagName }] = [strideOf(element), element];
  const corners: number[] = [];
  let first = 0;
  const add = (a: number, b: number, c: number) =>
    corners.push(first + a * stride, first + b * stride, first + c * stride);
  for (const count of runsOf(element)) {
    if (!(count >= 0) || first + count * stride > indexCount) break;
    for (let last = 2; last < count; last += tagName === 'triangles' ? 3 : 1) {
      if (tagName !== 'triangles' && tagName !== 'tristrips') add(0, last - 1, last);
      // Every other triangle of a strip is wound the other way.
      else if (tagName === 'tristrips' && last % 2 === 1) add(last - 1, last - 2, last);
      else add(last - 2, last - 1, last);
    }
    first += count * stride;
  }
  return corners;
}

/** Returns a mesh's surfaces, each with the symbol of its material. */
export function surfacesOf(mesh: TNode): [string, Surface][] {
  const sources = new Map(all(mesh, 'source').map((source) => [`#${attribute(source, 'id')}`, source]));
  const values = new Map([...sources.values()].map((source) => [source, valuesOf(all(source, 'float_array'))]));

  return surfaceElements(mesh).flatMap((element): [string, Surface][] => {
    const inputs = all(element, 'input').flatMap((input) => {
      const offset = Number(attribute(input, 'offset'));
      const own = attribute(input, 'semantic') === 'VERTEX' ? all(mesh, 'vertices', 'input') : [input];
      return own.map((each) => ({
        semantic: attribute(each, 'semantic'),
        source: sources.get(attribute(each, 'source')),
        offset,
      }));
    });
    const indices = valuesOf(indexLists(element));
    const corners = cornersOf(element, indices.length);
    const gather = (wanted: string, size: number, most = 1) =>
      inputs
        .filter(({ semantic, source }) => semantic === wanted && source)
        .slice(0, most)
        .map(({ source, offset }) => {
          const numbers = (source && values.get(source)) ?? [];
          const stride = Number(attribute(all(source, 'technique_common', 'accessor')[0], 'stride')) || size;
          const gathered = new Float32Array(corners.length * size);
          corners.forEach((corner, at) => {
            const start = (indices[corner + offset] ?? 0) * stride;
            for (let axis = 0; axis < size; axis++) gathered[at * size + axis] = numbers[start + axis] || 0;
          });
          return gathered;
        });
    const [positions] = gather('POSITION', 3);
    if (!positions?.length) return [];
    const surface = { positions, normals: gather('NORMAL', 3)[0], uvs: gather('TEXCOORD', 2, 2) };
    return [[attribute(element, 'material'), surface]];
  });
}
