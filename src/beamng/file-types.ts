/** The files that are of use in a mod's folder. Sounds, scripts and the author's sources are not. */
export const MOD_FILE = /\.(zip|jbeam|pc|json|cs|csv|dae|dds|png|jpe?g)$/i;

/** Whether some paths are a mod, or something to add to one, and not a catalog or a glTF model. */
export function looksLikeMod(paths: readonly string[]): boolean {
  const has = (pattern: RegExp) => paths.some((path) => pattern.test(path));
  // A mod's interface or scripts may have a file of that name.
  if (has(/(^|\/)catalog\.json$/i) && !has(/(^|\/)vehicles\/.+\.jbeam$/i)) return false;
  return has(/\.(jbeam|pc)$/i) || (has(/(^|\/)vehicles\/.+\.(dae|dds)$|\.zip$/i) && !has(/\.(glb|gltf)$/i));
}
