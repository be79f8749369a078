/** What MDN's compatibility data says about the oldest browsers. A key is a path in that data: `api.URL.parse_static`. */
import { createRequire } from 'node:module';
import { OLDEST_BROWSERS } from '../../app/shell/vite/oldest-browsers.ts';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Each browser on a desktop and on a phone, by MDN's names. */
const PLATFORMS = {
  Safari: ['safari', 'safari_ios'],
  Chrome: ['chrome', 'chrome_android'],
  Firefox: ['firefox', 'firefox_android'],
};

export function entryAt(key) {
  return key.split('.').reduce((entry, name) => (entry && Object.hasOwn(entry, name) ? entry[name] : undefined), data);
}

/** The first of the keys that the data knows. */
export function firstKnown(...keys) {
  return keys.find((key) => entryAt(key)?.__compat);
}

/** `release` is a version such as `≤17.4`, `preview`, or `false` for none. */
function isReached(release, version) {
  return /\d/.test(release) && release.replace('≤', '').localeCompare(version, 'en', { numeric: true }) <= 0;
}

/** `prefixes` are the vendor prefixes that the feature is also written with. */
export function isSupported(key, platform, version, prefixes = []) {
  return [entryAt(key).__compat.support[platform] ?? []]
    .flat()
    .filter(({ flags, alternative_name: alias, prefix }) => !flags && !alias && (!prefix || prefixes.includes(prefix)))
    .some((span) => isReached(span.version_added, version) && !isReached(span.version_removed, version));
}

/** Those of the oldest browsers that lack a feature, such as `['Safari 17.4']`. */
export function browsersWithout(key, prefixes) {
  return OLDEST_BROWSERS.filter(({ name, version }) =>
    PLATFORMS[name].some((platform) => !isSupported(key, platform, version, prefixes)),
  ).map(({ name, version }) => `${name} ${version}`);
}

/** The version before this one of a desktop browser. */
export function versionBefore(platform, version) {
  const earlier = Object.keys(data.browsers[platform].releases).filter((other) => !isReached(version, other));
  return earlier.toSorted(new Intl.Collator('en', { numeric: true }).compare).at(-1);
}
