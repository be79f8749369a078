import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Assembly } from '../../../src/assembly/assembly.ts';
import type { ModProblem } from '../../../src/beamng/problems.ts';
import { exportFile } from '../../../src/beamng/write-config.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { download } from '../../ui/download.ts';
import { useFormat } from '../../ui/format.ts';
import { Segments } from '../../ui/Segments.tsx';
import { ToneIcon } from '../../ui/Tone.tsx';
import { LAYERS, useMod, type OpenMod } from './open-mod.ts';
import type { ModPage } from './Pages.tsx';
import { SEVERITIES } from './Problems.tsx';
import { useProblems } from './use-problems.ts';

function exportBuild(mod: OpenMod, { snapshot, build }: Assembly): void {
  const name = mod.vehicle.sourceOf(build)?.name ?? mod.vehicle.model;
  download(exportFile(mod.vehicle, snapshot), `${name}.pc`);
}

function PageButton({ page, label, children }: { page: ModPage; label: string; children: ReactNode }) {
  const { select } = useSession();
  const isOpen = useSessionState(({ selection }) => selection.kind === 'source' && selection.page === page);
  return (
    <button className="figure" aria-pressed={isOpen} onClick={() => select({ kind: 'source', page })}>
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
  const mod = useMod();
  const { chosen, shown, layers } = useStore(mod.view);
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
          onChange={(value) => mod.view.setState({ chosen: value })}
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
              onChange={({ target }) => mod.view.setState({ layers: { ...layers, [layer]: target.checked } })}
            />
            {layer}
          </label>
        ))}
    </div>
  );
}

/** Replaces the figure strip, because no figures can be computed from a mod's parts. */
export function Strip() {
  const { formatNumber } = useFormat();
  const [mod, { assembly }] = [useMod(), useSession()];
  const snapshot = useSessionState((state) => state.committed);
  const structure = mod.structureOf(snapshot);
  return (
    <section className="figures mod-strip" aria-label="Mod">
      <Views />
      <div className="figure-row">
        <PageButton page="files" label="Files">
          <span className="clipped">{mod.vehicle.model}</span>
        </PageButton>
        <PageButton page="inspector" label="Inspector">
          {formatNumber(structure.nodes.size)} <span className="unit">nodes</span>{' '}
          {formatNumber(structure.rows('beams').length)} <span className="unit">beams</span>
        </PageButton>
        <PageButton page="problems" label="Problems">
          <ProblemCount problems={useProblems()} />
        </PageButton>
        <button className="button" onClick={() => exportBuild(mod, assembly)}>
          <Download /> Export .pc
        </button>
      </div>
    </section>
  );
}
