import type { Build } from './build.ts';
import type { Misfit } from './tree.ts';
import type { PlanSearch } from './changes.ts';

export type ErrorCode =
  | 'unknown-path'
  | 'unknown-part'
  | 'misfit'
  | 'required'
  | 'blocked'
  | 'unknown-variable'
  | 'unknown-channel'
  | 'invalid-value'
  | 'not-built'
  | 'not-owner'
  | 'too-deep';

/** One reason for which an edit is refused. */
export interface Refusal {
  readonly code: Misfit['code'] | 'unknown-path' | 'unknown-variable' | 'invalid-value' | 'blocked';
  /** The slot at fault. For a variable that no built part declares, it is `''`. */
  readonly path: string;
  readonly reason: string;
  /** The kinds or tags at fault. */
  readonly names?: readonly string[];
}

export class AssemblyError extends Error {
  override name = 'AssemblyError';
  readonly code: ErrorCode;
  readonly refusals: readonly Refusal[];
  readonly #plan: (() => PlanSearch) | undefined;

  constructor(code: ErrorCode, message: string, refusals: readonly Refusal[] = [], plan?: () => PlanSearch) {
    super(message);
    this.code = code;
    this.refusals = refusals;
    this.#plan = plan;
  }

  /** For a refused change of parts, the further changes that would allow it. The search runs when this is read. */
  get plan(): PlanSearch | undefined {
    return this.#plan?.();
  }
}

export function refusalError(refusals: readonly Refusal[], plan?: () => PlanSearch): AssemblyError {
  const first = refusals[0]?.code ?? 'kind';
  const code = first === 'kind' || first === 'denied' || first === 'tags' || first === 'mount' ? 'misfit' : first;
  const lines = refusals.map(({ path, reason }) => (path ? `${path}: ${reason}` : reason));
  return new AssemblyError(code, `Nothing was changed.\n${lines.join('\n')}`, refusals, plan);
}

/** An edit, as the build before it and after it. */
export interface Attempt {
  readonly base: Build;
  readonly build: Build;
  readonly step: string;
}

/** Thrown for an edit, undo or redo of a build that someone else owns. */
export class NotOwnerError extends AssemblyError {
  /** The owner's id. */
  readonly owner: string;
  /** The refused edit, which the caller can suggest or keep. It is `undefined` for an undo or a redo. */
  readonly attempt: Attempt | undefined;

  constructor(owner: string, attempt?: Attempt) {
    super('not-owner', `Nothing was changed: '${owner}' owns this build. Suggest the change, or ask for control.`);
    this.owner = owner;
    this.attempt = attempt;
  }
}
