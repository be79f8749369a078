/** The lint rules that keep the architecture of docs/architecture.md. This is JavaScript because oxlint loads it in Node 20. */
import { posix, relative, sep } from 'node:path';

const ENGINE = [
  'src/expression',
  'src/figures',
  'src/catalog',
  'src/assembly',
  'src/sharing',
  'src/checks',
  'src/buying',
];
const BELOW_FEATURES = [...ENGINE, 'src/fitment', 'src/livery', 'src/site', 'app/ui', 'app/session', 'app/viewer'];

/** @param {string[]} others What a feature may import beyond the lower layers. */
const feature = (...others) => [...BELOW_FEATURES, ...others];

/**
 * For each folder, the other folders and files of ours that it may import. A folder that is not listed may import none.
 * @type {Record<string, string[]>}
 */
const MAY_IMPORT = {
  'src/figures': ['src/expression'],
  'src/catalog': ['src/expression'],
  'src/assembly': ['src/expression', 'src/figures', 'src/catalog'],
  'src/sharing': ['src/catalog', 'src/assembly'],
  'src/checks': ['src/catalog', 'src/assembly', 'src/fitment/centre-rings.ts', 'src/fitment/designs.ts'],
  'src/buying': ['src/catalog', 'src/assembly', 'src/sharing', 'src/fitment/centre-rings.ts'],
  'src/optimise': ['src/catalog', 'src/assembly', 'src/buying'],
  'src/livery': ['src/catalog', 'src/assembly'],
  'src/modelling': ['src/catalog'],
  'src/fitment': ['src/expression', 'src/figures', 'src/catalog', 'src/modelling'],
  'src/beamng': ['src/expression', 'src/catalog', 'src/assembly', 'src/sharing', 'src/checks'],
  'src/stock': ['src/catalog', 'src/fitment'],
  'src/rooms': ['src/assembly', 'src/sharing'],
  'src/server': [...ENGINE, 'src/rooms', 'src/site'],
  'src/cli': [...ENGINE, 'src/beamng', 'src/stock', 'src/fitment', 'src/server', 'src/site'],
  'src/garage': ['src/catalog', 'src/fitment', 'src/modelling'],
  'src/index.ts': [...ENGINE, 'src/optimise'],

  'app/session': [...ENGINE, 'app/ui'],
  'app/viewer': [...ENGINE, 'src/fitment', 'src/livery', 'src/modelling', 'app/ui', 'app/session'],
  'app/features/brand': feature(),
  'app/features/buying': feature('app/features/drafts', 'app/features/saved-builds', 'app/features/share'),
  'app/features/catalogs': feature('src/stock/file-types.ts'),
  'app/features/checks': feature('app/features/parts'),
  'app/features/drafts': feature(),
  'app/features/editor': feature('app/features/brand', 'app/features/catalogs', 'app/features/drafts'),
  'app/features/figures': feature(),
  'app/features/finish': feature(),
  'app/features/lap': feature('app/features/figures', 'app/features/saved-builds'),
  'app/features/live': feature('src/rooms', 'app/features/drafts', 'app/features/preferences'),
  'app/features/livery': feature('app/features/finish'),
  'app/features/mods': feature('src/beamng', 'app/features/catalogs', 'app/features/drafts'),
  'app/features/my-car': feature('app/features/drafts', 'app/features/wheel/size'),
  'app/features/optimise': feature('src/optimise', 'app/features/figures'),
  'app/features/parts': feature('app/features/figures'),
  'app/features/photo': feature(),
  'app/features/photo-mode': feature('app/features/saved-builds', 'app/features/wheel/pose/vehicle-pose.ts'),
  'app/features/preferences': feature(),
  'app/features/saved-builds': feature('app/features/drafts', 'app/features/figures'),
  'app/features/share': feature(
    'src/modelling/finishes.ts',
    'app/features/drafts',
    'app/features/saved-builds',
    'app/features/figures',
    'app/features/photo-mode',
  ),
  'app/features/showcase': feature('app/features/drafts', 'app/features/figures', 'app/features/share'),
  'app/features/showroom': feature('app/features/drafts', 'app/features/my-car'),
  'app/features/slots': feature('app/features/drafts', 'app/features/wheel/size/axles.ts'),
  'app/features/stock': feature('src/stock', 'app/features/brand', 'app/features/catalogs'),
  'app/features/towing': feature(),
  'app/features/uploads': feature('app/features/saved-builds'),
  'app/features/wheel': feature('app/features/parts'),
  'app/shell': feature('app/features', 'public', 'src/beamng/file-types.ts', 'src/stock/file-types.ts'),
};

/** The packages that tie code to one platform, with the folders that may import them. Importing their types is free. */
const PACKAGES = [
  { name: /^node:/, users: ['src/server', 'src/cli', 'src/garage', 'src/vite.config.ts', 'app/shell/vite'] },
  { name: /^(socket\.io|@socket\.io|ioredis)(\/|$)/, users: ['src/server'] },
  { name: /^(react|react-dom)(\/|$)/, users: ['app'] },
  {
    name: /^(three|@react-three)(\/|$)/,
    users: ['app/viewer', 'app/features', 'src/garage', 'src/modelling', 'src/fitment/geometry'],
  },
];

/** Calls that only declare something, or that build a constant, such as `Object.keys(TABLE)` and `new Color().set()`. */
const DECLARATION = /^((perSession|memoised|createContext|onDemand|memo)$|z\.|new|[^a-z])/;
/** An empty collection at module level is there to be filled, and so is state. */
const COLLECTION = /^(Map|Set|WeakMap|WeakSet)$/;
const CONSTANT = /^(RegExp|Date|Intl\.\w+|Vector[234]|Matrix4|Color)$/;

/**
 * @typedef {{ type: string, parent?: Node, source?: Node, value?: unknown, callee?: Node, arguments?: Node[],
 *   kind?: string, importKind?: string, exportKind?: string, await?: boolean }} Node
 * @typedef {{ filename: string, cwd: string, sourceCode: { getText(node?: Node): string },
 *   report(problem: { node: Node, message: string }): void }} Context
 */

/** @param {string} path @param {string} folder */
const isWithin = (path, folder) => path === folder || path.startsWith(`${folder}/`);

/** @param {string} path */
const layerOf = (path) => path.split('/', path.startsWith('app/features/') ? 3 : 2).join('/');

/** @param {Context} context */
function layers(context) {
  const file = relative(context.cwd, context.filename).replaceAll(sep, '/');
  const layer = layerOf(file);

  /** @param {Node} node */
  function check(node) {
    const specifier = node.source?.value;
    if (typeof specifier !== 'string') return;
    if (specifier.startsWith('.')) {
      const target = posix.join(posix.dirname(file), specifier);
      if ([layer, ...(MAY_IMPORT[layer] ?? [])].some((folder) => isWithin(target, folder))) return;
      return context.report({ node, message: `${layer} may not import ${layerOf(target)}. See docs/architecture.md.` });
    }
    const users = PACKAGES.find(({ name }) => name.test(specifier))?.users;
    if (!users || node.importKind === 'type' || users.some((folder) => isWithin(file, folder))) return;
    context.report({ node, message: `Only ${users.join(', ')} may import ${specifier}.` });
  }
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportNamedDeclaration: check,
    ExportAllDeclaration: check,
  };
}

/** @param {Node} node @returns {boolean} */
function runsAtImport({ parent }) {
  return !parent || (!/Function|^PropertyDefinition$/.test(parent.type) && runsAtImport(parent));
}

/** @param {Context} context */
function noWorkAtImport(context) {
  /** @param {string} what @param {(node: Node) => boolean} [applies] @returns {(node: Node) => void} */
  const forbid = (what, applies) => (node) => {
    if (!runsAtImport(node) || applies?.(node) === false) return;
    context.report({
      node,
      message: `${what} at module level is shared by all sessions. Use a function or perSession.`,
    });
  };
  /** @param {Node} node */
  const calleeOf = ({ callee }) => context.sourceCode.getText(callee).replaceAll(/\s/g, '');
  return {
    ExpressionStatement: forbid('A statement'),
    VariableDeclaration: forbid('A variable', ({ kind }) => kind !== 'const'),
    CallExpression: forbid('A call', (node) => !DECLARATION.test(calleeOf(node))),
    NewExpression: forbid('An object', (node) =>
      COLLECTION.test(calleeOf(node)) ? node.arguments?.length === 0 : !CONSTANT.test(calleeOf(node)),
    ),
  };
}

/** WebKit fails to load a module with a top-level `await` that two others import at once. @param {Context} context */
function noTopLevelAwait(context) {
  /** @param {Node} node */
  const check = (node) => runsAtImport(node) && context.report({ node, message: 'Move this await into a function.' });
  return { AwaitExpression: check, 'ForOfStatement[await=true]': check };
}

export default {
  meta: { name: 'coachwork' },
  rules: {
    layers: { create: layers },
    'no-work-at-import': { create: noWorkAtImport },
    'no-top-level-await': { create: noTopLevelAwait },
  },
};
