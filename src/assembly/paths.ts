/** A slot's path is the names from the root down, joined by `/`. The root's own path is empty. */
export function childPath(parent: string, name: string): string {
  return parent && name ? `${parent}/${name}` : parent || name;
}

export function parentPath(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** Lists a path and its ancestors from the top down, without the root. */
export function lineage(path: string): string[] {
  const paths: string[] = [];
  for (let at = path; at; at = parentPath(at)) paths.unshift(at);
  return paths;
}

export function isWithin(path: string, ancestor: string): boolean {
  return !ancestor || path === ancestor || path.startsWith(`${ancestor}/`);
}

/** Resolves a route such as `tyre`, `../brake` or `/engine` relative to a slot. */
export function follow(from: string, route: string): string {
  return route
    .split('/')
    .reduce(
      (path, name) => (name === '..' ? parentPath(path) : childPath(path, name)),
      route.startsWith('/') ? '' : from,
    );
}
