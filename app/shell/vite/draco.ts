import type { Plugin } from 'vite';

/** The URL of a file of the general decoder, as opposed to the one under `gltf/`. */
const GENERAL_DECODER_URL = /new URL\( '\.\.\/libs\/draco\/[\w.]+', import\.meta\.url \)/g;

/**
 * three's DRACOLoader names the files of two decoders, and the bundler copies every file that is named. The app loads
 * only the decoder for glTF, so this keeps the other one, a megabyte, out of the site and of its offline copy.
 */
export function gltfDracoOnly(): Plugin {
  return {
    name: 'coachwork-gltf-draco-only',
    apply: 'build',
    transform: {
      filter: { id: /\/DRACOLoader\.js$/ },
      handler: (code) => code.replaceAll(GENERAL_DECODER_URL, "''"),
    },
  };
}
