/** Matches the files of a mod that Coachwork uses. Sounds, scripts and the author's source files are ignored. */
export const MOD_FILE = /\.(zip|jbeam|pc|json|cs|csv|dae|dds|png|jpe?g)$/i;

/** Tells whether the paths belong to a mod or an add-on, rather than to a catalog or a glTF model. */
export function looksLikeMod(paths: readonly string[]): boolean {
  const has = (pattern: RegExp) => paths.some((path) => pattern.test(path));
  // A mod's interface or scripts may also contain a catalog.json.
  if (has(/(^|\/)catalog\.json$/i) && !has(/(^|\/)vehicles\/.+\.jbeam$/i)) return false;
  return has(/\.(jbeam|pc)$/i) || (has(/(^|\/)vehicles\/.+\.(dae|dds)$|\.zip$/i) && !has(/\.(glb|gltf)$/i));
}
