/** Applies a part's `nodes` and `transform` to its model, and scales a wheel's to its size. */
import { Group, Matrix4, Vector3, type Object3D } from 'three';
import type { Axis, NodeReference, Part, Transform } from '../../../src/catalog/schema.ts';
import { METRES_IN } from '../../../src/catalog/model-schema.ts';
import { wheelShapeOf } from '../../../src/fitment/recipe.ts';
import { matrixOf } from './placement.ts';
import { scaledTo } from './scaled-wheel.ts';

export type Shape = Pick<Part, 'nodes' | 'transform' | 'generated' | 'specs' | 'linkage'>;

/** The matrix from an object's space to that of one above it. */
export function matrixWithin(object: Object3D, top: Object3D): Matrix4 {
  const matrix = new Matrix4();
  for (let at: Object3D | null = object; at && at !== top; at = at.parent) matrix.premultiply(at.matrix);
  return matrix;
}

function direction(axis: Axis): Vector3 {
  return new Vector3().setComponent('xyz'.indexOf(axis.charAt(1)), axis.startsWith('-') ? -1 : 1);
}

/** Rotates the model's up and forward axes to +Y and +Z. A forward axis that is parallel to the up axis is ignored. */
function uprighting({ up = '+y', forward }: Transform): Matrix4 {
  const ahead = forward && forward.charAt(1) !== up.charAt(1) ? forward : up.endsWith('z') ? '-y' : '+z';
  const [y, z] = [direction(up), direction(ahead)];
  return new Matrix4().makeBasis(y.clone().cross(z), y, z).transpose();
}

/** From a model's space to its part's. */
export function baseMatrix(transform: Transform = {}): Matrix4 {
  const { pivot = [0, 0, 0], units = 'm', position = [0, 0, 0], rotation = [0, 0, 0], scale = [1, 1, 1] } = transform;
  return matrixOf({ position, rotation, scale, mirror: false, node: undefined, error: undefined })
    .multiply(uprighting(transform))
    .scale(new Vector3().setScalar(METRES_IN[units]))
    .multiply(new Matrix4().setPosition(new Vector3(...pivot).negate()));
}

/** The loader strips some characters from names, and keeps the original. */
function isNode({ userData }: Object3D, node: NodeReference): boolean {
  return userData[typeof node === 'number' ? 'node' : 'name'] === node;
}

/** The nodes of these names, and all their descendants. */
export function objectsUnder(root: Object3D, names: readonly string[]): Set<Object3D> {
  const found = new Set<Object3D>();
  if (names.length === 0) return found;
  root.traverse((object) => {
    if ((object.parent && found.has(object.parent)) || names.some((name) => isNode(object, name))) found.add(object);
  });
  return found;
}

function withoutSize(matrix: Matrix4): Matrix4 {
  const { x, y, z } = new Vector3().setFromMatrixScale(matrix);
  return x && y && z ? matrix.scale(new Vector3(1 / x, 1 / y, 1 / z)) : new Matrix4().copyPosition(matrix);
}

/** Replaces a mesh that is not drawn with an empty group, which its children and any mounts stay on. */
function hollow(mesh: Object3D): void {
  const group = new Group().copy(mesh, false);
  for (const child of mesh.children.slice()) group.add(child);
  mesh.parent?.add(group).remove(mesh);
}

function narrow(object: Object3D, nodes: NonNullable<Shape['nodes']>, isAboveDrawn: boolean): void {
  const isAmong = (list: NodeReference[] = []) => list.some((node) => isNode(object, node));
  const isDrawn = !isAmong(nodes.omit) && (isAboveDrawn || isAmong(nodes.only));
  for (const child of object.children.slice()) narrow(child, nodes, isDrawn);
  if (!isDrawn && 'geometry' in object) hollow(object);
}

export class ShapedModel {
  /** In the part's space. */
  readonly root = Object.assign(new Group(), { matrixAutoUpdate: false });
  readonly #base: Matrix4;

  /** Changes `scene`, so give it a clone. */
  constructor(scene: Object3D, { nodes, transform, generated, specs = {} }: Shape) {
    this.root.add(scene);
    if (nodes) narrow(scene, nodes, !nodes.only);
    this.root.updateMatrixWorld(true);
    this.#base = baseMatrix(transform);
    this.root.matrix.copy(this.#base);
    if (nodes?.origin !== undefined) this.root.matrix.multiply(this.#frameOf(nodes.origin)?.invert() ?? new Matrix4());
    if (generated?.scaled && generated.kind === 'wheel')
      this.root.matrix.premultiply(scaledTo(this.root, wheelShapeOf(specs)));
  }

  /** Where a mount on a node is, in the part's space. What sits there is in metres, with +Y up, whatever the model is in. */
  mountOn(node: NodeReference): Matrix4 {
    const frame = this.#frameOf(node);
    if (!frame) return new Matrix4();
    return withoutSize(frame.premultiply(this.root.matrix).multiply(this.#base.clone().setPosition(0, 0, 0).invert()));
  }

  #frameOf(node: NodeReference): Matrix4 | undefined {
    let found: Object3D | undefined;
    this.root.traverse((object) => void (found ??= isNode(object, node) ? object : undefined));
    return found && withoutSize(matrixWithin(found, this.root));
  }
}
