/** Starts the URL of a file that does not exist. Fetching it fails without a request to any server. */
const ABSENT = 'data:absent/';

export function absentUrl(name: string): string {
  return ABSENT + encodeURIComponent(name.replace(/\p{Surrogate}/gu, ''));
}

export function isAbsent(url: string): boolean {
  return url.startsWith(ABSENT);
}

/** The URL of a file that a hosted catalog or model names. */
export function hostedUrl(name: string, base: string | URL): string {
  // In a relative path, "#" is part of the file's name.
  const relative = /^https?:/i.test(name) ? name : name.replaceAll('#', '%23');
  const url = URL.canParse(relative, base) ? new URL(relative, base) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url.href : absentUrl(name);
}
