/** Reads the elements of a .dae file. */
import type { TNode } from 'txml/txml';

/** Returns every element at the end of a path of tag names. */
export function all(node: TNode | undefined, ...route: string[]): TNode[] {
  const isElement = (child: TNode | string) => typeof child !== 'string';
  const step = (nodes: TNode[], tag: string) =>
    nodes.flatMap(({ children }) => children.filter(isElement).filter(({ tagName }) => tag === '*' || tagName === tag));
  return route.reduce(step, node ? [node] : []);
}

export function attribute(node: TNode | undefined, name: string): string {
  return node?.attributes[name] ?? '';
}

export function textOf(node: TNode | undefined): string {
  const texts = node?.children.filter((child) => typeof child === 'string') ?? [];
  return texts.join(' ').trim();
}

/** Visits the words of a text, without making a list of what may be millions. */
function forEachWord(text: string, visit: (start: number, end: number) => void, most = Infinity): void {
  for (let at = 0, count = 0; at < text.length && count < most; at++) {
    const start = at;
    while (at < text.length && text.charCodeAt(at) > 0x20) at++;
    if (at === start) continue;
    visit(start, at);
    count++;
  }
}

export function countValues(node: TNode | undefined): number {
  let count = 0;
  forEachWord(textOf(node), () => count++);
  return count;
}

/** Returns the numbers in some elements, one after the other. */
export function valuesOf(nodes: readonly TNode[]): Float32Array {
  const values = new Float32Array(nodes.reduce((sum, node) => sum + countValues(node), 0));
  let count = 0;
  for (const text of nodes.map(textOf))
    forEachWord(text, (start, end) => (values[count++] = Number(text.slice(start, end))));
  return values;
}

/** Returns the numbers of a matrix, a vector or a colour. */
export function fewValuesOf(node: TNode | undefined): number[] {
  const [text, values]: [string, number[]] = [textOf(node), []];
  forEachWord(text, (start, end) => values.push(Number(text.slice(start, end))), 17);
  return values.filter(Number.isFinite);
}
