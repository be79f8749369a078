/** Makes today's Chromium stand in for the oldest browsers, so that the libraries' code is tried too. */
import { browsersWithout, entryAt } from './support.ts';

/** The globals and their members that one of the oldest browsers lacks, as paths from `window`. */
export function newerGlobals() {
  const isNewer = (key) => entryAt(key).__compat && browsersWithout(key).length > 0;
  return ['api', 'javascript.builtins'].flatMap((group) =>
    Object.keys(entryAt(group)).flatMap((owner) => {
      if (isNewer(`${group}.${owner}`)) return [[owner]];
      const members = Object.keys(entryAt(`${group}.${owner}`)).filter((name) => isNewer(`${group}.${owner}.${name}`));
      return members.flatMap((name) => {
        if (owner === 'Window') return [[name]];
        if (name.endsWith('_static')) return [[owner, name.replace(/_static$/, '')]];
        return [
          [owner, name],
          [owner, 'prototype', name],
        ];
      });
    }),
  );
}

/** Runs in the page. */
export function removeGlobals(paths) {
  // The iterators' prototype outlives the global that names it.
  const helpers = Iterator.prototype;
  for (const path of paths) {
    const owner = path.slice(0, -1).reduce((object, name) => object?.[name], window);
    if (owner) Reflect.deleteProperty(owner, path.at(-1));
  }
  if (!window.Iterator) for (const name of Object.getOwnPropertyNames(helpers)) delete helpers[name];
}
