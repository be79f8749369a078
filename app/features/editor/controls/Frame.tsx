import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { PanelFrame } from '../../../ui/PanelFrame.tsx';
import { useEditor } from '../state/editor.ts';
import { STEPS, type Step } from '../state/subject.ts';

export const STEP_ORDER = Object.keys(STEPS) as Step[];

/** The frame of one setup step, with a button for the next step. */
export function StepFrame({ step, summary, children }: { step: Step; summary: string; children: ReactNode }) {
  const { open } = useEditor();
  const at = STEP_ORDER.indexOf(step);
  const next = STEP_ORDER[at + 1];
  return (
    <PanelFrame trail={[`Step ${at + 1} of ${STEP_ORDER.length}`]} title={STEPS[step]} summary={summary}>
      {children}
      {next && (
        <button className="button next" onClick={() => open({ kind: next })}>
          Next: {STEPS[next]} <ArrowRight />
        </button>
      )}
    </PanelFrame>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="stack" role="group" aria-label={title}>
      <h3 className="heading">{title}</h3>
      {children}
    </div>
  );
}

/** A collapsed section for advanced fields. */
export function More({ title, children }: { title: string; children: ReactNode }) {
  return (
    <details className="fold">
      <summary>{title}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}

export function StatusText({ children }: { children: ReactNode }) {
  return (
    <p className="muted" role="status">
      {children}
    </p>
  );
}
