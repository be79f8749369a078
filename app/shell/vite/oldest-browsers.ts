/** The oldest browsers that the site works in. The build, the message for older ones and the tests all read this list. */
import type { Plugin } from 'vite';
import { watchStart } from '../start-watch.ts';

export const OLDEST_BROWSERS = [
  { name: 'Safari', version: '17.4', targets: ['safari', 'ios'] },
  { name: 'Chrome', version: '120', targets: ['chrome', 'edge'] },
  { name: 'Firefox', version: '125', targets: ['firefox'] },
];

/** Newer syntax, in scripts and in styles, is rewritten for these. */
export const BUILD_TARGET = OLDEST_BROWSERS.flatMap(({ version, targets }) => targets.map((name) => name + version));

/** The last features that each of the browsers gained. A browser that has all three is new enough, whatever its name. */
export const REQUIRED_FEATURES = ['AbortSignal.any', 'URL.canParse', 'HTMLElement.prototype.showPopover'];

const NAMES = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
  OLDEST_BROWSERS.map(({ name, version }) => `${name} ${version}`),
);

/** It has styles of its own, since an old browser may not understand the site's. */
const MESSAGE =
  '<main role="alert" style="position:fixed;top:0;right:0;bottom:0;left:0;padding:32px;font:18px/1.5 sans-serif;color:#15171a;background:#fff">' +
  '<h1>This browser is too old for Coachwork</h1>' +
  `<p>Update it, or open this page in ${NAMES}, or a later version.</p>` +
  '</main>';

/** In ES5, which the bundler cannot write. Without its root element, the app does not start. */
const CHECK = `(function () {
  try {
    if (${REQUIRED_FEATURES.join(' && ')}) return;
  } catch (missing) {}
  document.getElementById('root').outerHTML = ${JSON.stringify(MESSAGE)};
})();
(${String(watchStart)})();
`;
const CHECK_NAME = 'browser-check.js';

/** Builds for the oldest browsers, and gives an older one a message in place of the app. */
export function oldestBrowsers(): Plugin {
  return {
    name: 'coachwork-oldest-browsers',
    apply: 'build',
    config: () => ({ build: { target: BUILD_TARGET } }),
    buildStart() {
      this.emitFile({ type: 'asset', name: CHECK_NAME, source: CHECK });
    },
    // The check is a file, since the server's policy forbids inline scripts. Deferred scripts and modules run in order.
    transformIndexHtml(html, { bundle = {} }) {
      const check = Object.values(bundle).find((file) => file.type === 'asset' && file.names.includes(CHECK_NAME));
      if (!check) throw new Error(`The bundle has no ${CHECK_NAME}.`);
      return html.replace('<script type="module"', `<script defer src="./${check.fileName}"></script>\n    $&`);
    },
  };
}
