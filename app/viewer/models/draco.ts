import { DRACO_GLTF_CONFIG, DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';

/** The decoder's files are served by the site itself. */
export function createDracoLoader(): DRACOLoader {
  return new DRACOLoader().setDecoderPath(DRACO_GLTF_CONFIG).setWorkerLimit(2);
}
