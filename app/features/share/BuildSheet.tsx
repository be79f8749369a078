import { Download, Printer } from 'lucide-react';
import { useState } from 'react';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { FigureName } from '../../../src/figures/figures.ts';
import { partsList } from '../../../src/sharing/parts-list.ts';
import { useSession } from '../../session/context.tsx';
import { ExactFigures } from '../../session/ExactFigures.tsx';
import { findingLines } from '../../session/finding-lines.ts';
import { linkTo, useHost } from '../../session/host.ts';
import { download } from '../../ui/download.ts';
import { useFormat } from '../../ui/format.ts';
import { InUnits } from '../../ui/InUnits.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { Reason } from '../../ui/Tone.tsx';
import { BuildPicture } from '../../viewer/BuildPicture.tsx';
import { usePicture } from '../../viewer/use-picture.ts';
import { useMeasures, type Measure } from '../figures/measures.ts';
import { titleOf } from '../saved-builds/opened-from.ts';
import { buildFile } from './files.ts';
import { Finishes } from './Finishes.tsx';
import { LONGEST_QR_LINK, QrCode } from './QrCode.tsx';
import './build-sheet.css';

function LinkCode({ snapshot }: { snapshot: Snapshot }) {
  const session = useSession();
  const link = linkTo(snapshot.build, useHost(), useSession().source);
  if (typeof link === 'string' && link.length <= LONGEST_QR_LINK) {
    return (
      <a className="paper-link" href={link} target="_blank">
        <QrCode text={link} />
        <small>Scan to open this build</small>
      </a>
    );
  }
  const save = async () =>
    download(await buildFile({ session, snapshot }), `${titleOf(session, snapshot)}.coachwork.json`);
  return (
    <div className="paper-link">
      <small>This build is too large for a QR code. Its build file holds all of it.</small>
      <button className="button small" onClick={save}>
        <Download /> Build file
      </button>
    </div>
  );
}

function Figures({ snapshot }: { snapshot: Snapshot }) {
  const measures = Object.entries(useMeasures()) as [FigureName, Measure][];
  return (
    <dl className="paper-figures">
      {measures.map(([name, { label, of, number, unit }]) => {
        const value = of(snapshot);
        return value === undefined ? null : (
          <div key={name}>
            <dt>{label}</dt>
            <dd>
              <b>{number(value)}</b> {unit}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

function Findings({ snapshot }: { snapshot: Snapshot }) {
  const lines = findingLines(snapshot);
  if (lines.length === 0) return <Reason tone="pass">This build passes every check.</Reason>;
  return (
    <ul aria-label="Findings">
      {lines.map(({ name, item: { severity, message } }, at) => (
        <li key={at}>
          <Reason tone={severity}>
            <b>{name}:</b> <InUnits>{message}</InUnits>
          </Reason>
        </li>
      ))}
    </ul>
  );
}

export default function BuildSheet({ onClose }: { onClose: () => void }) {
  const { formatPrice } = useFormat();
  const session = useSession();
  const { assembly, catalog } = session;
  const [snapshot] = useState(assembly.snapshot);
  const picture = usePicture(snapshot, 'paper');
  const [title, { vehicle }] = [titleOf(session, snapshot), snapshot];
  const [today] = useState(() => new Date().toLocaleDateString('en', { dateStyle: 'long' }));
  const actions = (
    <button
      className="button primary"
      aria-disabled={picture === undefined}
      onClick={() => picture !== undefined && print()}
    >
      <Printer /> {picture === undefined ? 'Taking the picture…' : 'Print'}
    </button>
  );
  return (
    <Modal title="Build sheet" actions={actions} onClose={onClose}>
      <article className="modal-body paper" tabIndex={0}>
        <hgroup>
          <h3>{title}</h3>
          <p className="muted">
            {[title !== vehicle.name && vehicle.name, catalog.name, today].filter(Boolean).join(' · ')}
          </p>
        </hgroup>
        <div className="paper-top">
          <BuildPicture picture={picture} vehicle={vehicle} />
          <LinkCode snapshot={snapshot} />
        </div>
        <Figures snapshot={snapshot} />
        <Finishes snapshot={snapshot} />
        <h4 className="heading">Checks</h4>
        <ExactFigures of={snapshot}>
          <Findings snapshot={snapshot} />
        </ExactFigures>
        <h4 className="heading">Parts</h4>
        <ul className="paper-parts" aria-label="Parts">
          {partsList(snapshot).map(({ guid, name, sku, quantity, price }) => (
            <li key={guid} className="row">
              <span className="muted">{quantity} ×</span>
              <span className="grow">
                <InUnits>{name}</InUnits> <span className="muted">{sku}</span>
              </span>
              {Boolean(price) && formatPrice((price ?? 0) * quantity, catalog.currency)}
            </li>
          ))}
        </ul>
        <small>
          Performance figures are estimates, and checks are guidance from the catalog's data. Have real work checked by
          a specialist.
        </small>
      </article>
    </Modal>
  );
}
