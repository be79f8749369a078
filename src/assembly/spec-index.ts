/**
 * Indexes the answers to one question about the parts for a slot, by the specs that the question turned out to read.
 * It is a decision tree: each branch names what was read next, and has one child for each value that a part gave.
 */
import type { Part } from '../catalog/schema.ts';

/** Gives the value that a part has for something that was read. Equal values must be identical. */
export type Reading = (part: Part) => unknown;

/** What an answer depended on, in the order in which it was read, by a name for each. */
export type Readings = ReadonlyMap<string, Reading>;

interface Node<Answer> {
  name?: string;
  reading?: Reading;
  children?: Map<unknown, Node<Answer>>;
  answer?: Answer;
}

export class SpecIndex<Answer extends object | boolean> {
  readonly #root: Node<Answer> = {};

  /** Returns the answer of an earlier part that has the same value for all that its answer depended on. */
  find(part: Part): Answer | undefined {
    let node: Node<Answer> | undefined = this.#root;
    while (node?.reading) node = node.children?.get(node.reading(part));
    return node?.answer;
  }

  /** Without `readings`, the answer holds for this part alone, and is not kept. */
  add(part: Part, answer: Answer, readings: Readings | undefined): Answer {
    let node = this.#root;
    for (const [name, reading] of readings ?? []) {
      if (node.answer !== undefined || (node.name ??= name) !== name) return answer;
      const [children, value] = [(node.children ??= new Map()), (node.reading ??= reading)(part)];
      children.set(value, (node = children.get(value) ?? {}));
    }
    if (readings && !node.reading) node.answer = answer;
    return answer;
  }
}
