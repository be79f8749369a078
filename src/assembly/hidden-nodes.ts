import { isTruthy, orOnError } from '../expression/value.ts';
import type { Evaluator } from './evaluator.ts';
import type { Placed } from './tree.ts';

/** Names the nodes of a part's model whose `shownIf` is false. A node whose expression fails is drawn. */
export function hiddenNodesOf(at: Placed, evaluator: Evaluator): string[] {
  const holds = (condition: string) =>
    orOnError(
      () => isTruthy(evaluator.evaluate(condition, at)),
      () => true,
    );
  return Object.entries(at.part.shownIf ?? {}).flatMap(([node, condition]) => (holds(condition) ? [] : [node]));
}
