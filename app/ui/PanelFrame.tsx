import type { ReactNode } from 'react';
import { InUnits } from './InUnits.tsx';

interface PanelFrameProps {
  trail: readonly (string | undefined)[];
  title: string;
  summary?: string;
  children: ReactNode;
}

export function PanelFrame({ trail, title, summary, children }: PanelFrameProps) {
  return (
    <div className="panel-body">
      <hgroup>
        <p className="trail">{trail.filter(Boolean).join(' › ')}</p>
        <h2>{title}</h2>
        {summary && (
          <p className="muted">
            <InUnits>{summary}</InUnits>
          </p>
        )}
      </hgroup>
      {children}
    </div>
  );
}
