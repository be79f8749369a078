/** Finds the web APIs that source files use. The compiler says what each name refers to. */
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { SyntaxKind } from 'typescript/ast';
import { API } from 'typescript/sync';
import { browsersWithout, firstKnown } from './support.ts';

const COMPILER_OPTIONS = {
  lib: ['lib.esnext.d.ts', 'lib.dom.d.ts'],
  types: [],
  strict: true,
  allowImportingTsExtensions: true,
};
const STANDARD_LIBRARY = /\/lib\.[\w.]+\.d\.ts$/;
const EVENT_TARGETS = ['Element', 'HTMLElement', 'Document', 'Window'];

function descendantsOf(node, found = []) {
  node.forEachChild((child) => void (found.push(child), descendantsOf(child, found)));
  return found;
}

const isStandard = (symbol) => symbol?.declarations.some(({ path }) => STANDARD_LIBRARY.test(path));

/** MDN lists the members of a mixin, such as `Body`, under each interface that includes it. */
function readHeirs(program) {
  const library = program.getSourceFileNames().find((path) => path.endsWith('/lib.dom.d.ts'));
  const clauses = [...readFileSync(library, 'utf8').matchAll(/^interface (\w+).*? extends (.+) \{$/gm)];
  return (mixin) => clauses.filter((clause) => clause[2].split(', ').includes(mixin)).map((clause) => clause[1]);
}

function globalKey(name) {
  return firstKnown(`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`);
}

/** `receiver` is the text before the dot, which names the class of a static member. */
function memberKey(symbol, receiver, heirsOf) {
  const { name } = symbol;
  const declarer = symbol.getParent()?.name ?? '';
  const builtIn = declarer
    .replace(/^Readonly|Constructor$|(?<=Iterator)Object$/, '')
    .replace(/^\w+\d+\w*Array$/, 'TypedArray');
  return firstKnown(
    `api.${receiver}.${name}_static`,
    ...[declarer, ...heirsOf(declarer)].map((owner) => `api.${owner}.${name}`),
    ...[declarer, builtIn, `Intl.${builtIn}`].map((owner) => `javascript.builtins.${owner}.${name}`),
    ...(/^(Window|$)/.test(declarer) ? [`api.${name}`] : []),
  );
}

const eventKey = (name) => firstKnown(...EVENT_TARGETS.map((target) => `api.${target}.${name}_event`));

function attributeKey(tag, attribute) {
  const name = attribute.toLowerCase();
  if (/^on[A-Z]/.test(attribute)) return eventKey(name.slice(2));
  return firstKnown(`html.elements.${tag}.${name}`, `html.global_attributes.${name}`);
}

/** The key of what an identifier or a string stands for, if that is a part of the web platform. */
function keyOf(node, symbol, checker, heirsOf) {
  const { parent, text } = node;
  if (node.kind === SyntaxKind.StringLiteral)
    return parent.arguments?.[0] === node && parent.expression.getText().endsWith('addEventListener') && eventKey(text);
  if (parent.kind === SyntaxKind.JsxAttribute) {
    const tag = parent.parent.parent.tagName.getText();
    return /^[a-z]/.test(tag) && attributeKey(tag, text);
  }
  if (parent.tagName === node) return firstKnown(`html.elements.${text}`);
  if (parent.parent?.kind === SyntaxKind.ObjectBindingPattern && (parent.propertyName ?? parent.name) === node) {
    const property = checker.getPropertyOfType(checker.getTypeAtLocation(parent.parent), text);
    return isStandard(property) && memberKey(property, parent.parent.parent.initializer?.getText(), heirsOf);
  }
  if (parent.kind === SyntaxKind.TypeReference || !isStandard(symbol)) return undefined;
  const isMember = parent.kind === SyntaxKind.PropertyAccessExpression && parent.name === node;
  return isMember ? memberKey(symbol, parent.expression.getText(), heirsOf) : globalKey(text);
}

/** A use is guarded by `?.` after it, or by `'name' in …` or `typeof name` anywhere in its file. */
function isGuarded({ text: name, end }, source) {
  const tests = new RegExp(`'(on)?${name}' in |typeof (\\w+\\.)*${name} [!=]==`, 'i');
  return source.text.startsWith('?.', end) || tests.test(source.text);
}

/** Each use of an API that one of the oldest browsers lacks, and that has no guard. */
export function unguardedApis(paths) {
  const api = new API({ cwd: process.cwd() });
  try {
    const program = api.createProgram(paths, COMPILER_OPTIONS);
    const [{ checker }, heirsOf] = [program.getProject(), readHeirs(program)];
    return paths.flatMap((path) => {
      const source = program.getSourceFile(path);
      const nodes = descendantsOf(source).filter(
        ({ kind }) => kind === SyntaxKind.Identifier || kind === SyntaxKind.StringLiteral,
      );
      const symbols = checker.getSymbolAtLocation(nodes);
      return nodes.flatMap((node, at) => {
        const key = keyOf(node, symbols[at], checker, heirsOf);
        const lacking = key && !isGuarded(node, source) ? browsersWithout(key) : [];
        const line = () => source.getLineAndCharacterOfPosition(node.end).line + 1;
        return lacking.length > 0 ? [{ key, lacking, place: `${relative('.', path)}:${line()}` }] : [];
      });
    });
  } finally {
    api.close();
  }
}
