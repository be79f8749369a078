import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { LoadingManager, type AnimationClip, type Object3D } from 'three';
import { GLTFLoader, type GLTFLoaderPlugin, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';

export interface ParsedModel {
  /** Each object that is a node of the file has `userData.node`, its index, and `userData.name`, if it has one. */
  scene: Object3D;
  animations: AnimationClip[];
}

/** The loader copies extras to `userData`, where they survive cloning. */
function numberNodes(parser: GLTFParser): GLTFLoaderPlugin {
  const { nodes = [] } = parser.json as { nodes?: { name?: string; extras?: unknown }[] };
  for (const [index, node] of nodes.entries()) node.extras = { node: index };
  return { name: 'coachwork_nodes' };
}

/** Reads a .glb or .gltf. `locate` gives the address of a buffer or texture that the file names. */
export async function parseModel(bytes: ArrayBuffer, locate: (uri: string) => string): Promise<ParsedModel> {
  const manager = new LoadingManager().setURLModifier(locate);
  const loader = new GLTFLoader(manager).setMeshoptDecoder(MeshoptDecoder).register(numberNodes);
  const { scene, animations } = await loader.parseAsync(bytes, '');
  return { scene, animations };
}
