import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { exportConfig, writeConfig } from '../../../src/beamng/export.ts';
import type { ModProblem } from '../../../src/beamng/problems.ts';
import { formatNumber } from '../../ui/format.ts';
import { assembly } from '../../session/session.ts';
import { select, useStudio } from '../../session/state.ts';
import { download } from '../../ui/download.ts';
import { Segments } from '../../ui/Segments.tsx';
import { ToneIcon } from '../../ui/Tone.tsx';
import type { ModPage } from './Mods.tsx';
import { mod } from './open.ts';
import { SEVERITIES } from './Problems.tsx';
import { LAYERS } from './open-mod.ts';
import { useProblems } from './use-problems.ts';

function exportBuild(): void {
  const { snapshot, build } = assembly;
  const name = mod.vehicle.sourceOf(build)?.name ?? mod.vehicle.model;
  download(new Blob([writeConfig(exportConfig(mod.vehicle, snapshot))]), `${name}.pc`);
}

function Opener({ page, label, children }: { page: ModPage; label: string; children: ReactNode }) {
  const isOpen = useStudio(({ selection }) => selection.kind === 'mod' && selection.page === page);
  return (
    <button className="figure" aria-pressed={isOpen} onClick={() => select({ kind: 'mod', page })}>
      <small>{label}</small>
      <span className="figure-value summary">{children}</span>
    </button>
  );
}

function ProblemCount({ problems }: { problems: ModProblem[] | undefined }) {
  if (!problems) return <span className="muted">Checking…</span>;
  const severity = problems[0]?.severity;
  const count = problems.filter((problem) => problem.severity === severity).length;
  const tone = severity ? SEVERITIES[severity].tone : 'pass';
  return (
    <span className={`row ${tone}`}>
      <ToneIcon tone={tone} />{' '}
      {severity ? `${count} ${severity}${count > 1 && severity !== 'missing' ? 's' : ''}` : 'None'}
    </span>
  );
}

function Views() {
  const { chosen, shown, layers } = mod.useView();
  const view = chosen === 'structure' ? chosen : shown;
  return (
    <div className="mod-views">
      {mod.hasMeshFiles ? (
        <Segments
          label="Show"
          options={[
            ['meshes', 'Meshes'],
            ['structure', 'Structure'],
          ]}
          value={view}
          onChange={(value) => mod.useView.setState({ chosen: value })}
        />
      ) : (
        <small>No meshes in this mod. Its structure:</small>
      )}
      {chosen === 'meshes' && view === 'structure' && <small>This build has no meshes.</small>}
      {view === 'structure' &&
        LAYERS.map((layer) => (
          <label key={layer} className="row">
            <input
              type="checkbox"
              checked={layers[layer]}
              onChange={({ target }) => mod.useView.setState({ layers: { ...layers, [layer]: target.checked } })}
            />
            {layer}
          </label>
        ))}
    </div>
  );
}

/** In place of the figures: a mod stores none that follow its parts. */
export default function Strip() {
  const snapshot = useStudio((studio) => studio.committed);
  const structure = mod.structureOf(snapshot);
  return (
    <section className="figures mod-strip" aria-label="Mod">
      <Views />
      <div className="figure-row">
        <Opener page="files" label="Files">
          <span className="clipped">{mod.vehicle.model}</span>
        </Opener>
        <Opener page="inspector" label="Inspector">
          {formatNumber(structure.nodes.size)} <span className="unit">nodes</span>{' '}
          {formatNumber(structure.rows('beams').length)} <span className="unit">beams</span>
        </Opener>
        <Opener page="problems" label="Problems">
          <ProblemCount problems={useProblems()} />
        </Opener>
        <button className="button" onClick={exportBuild}>
          <Download /> Export .pc
        </button>
      </div>
    </section>
  );
}
