import { ArrowDownToLine, RotateCw } from 'lucide-react';
import { useMemo } from 'react';
import type { Axis, PartJson, Transform } from '../../../../src/catalog/schema.ts';
import { AXES, METRES_IN } from '../../../../src/catalog/model-schema.ts';
import { useFormat } from '../../../ui/format.ts';
import { Segments } from '../../../ui/Segments.tsx';
import { Reason } from '../../../ui/Tone.tsx';
import { NumberField } from '../controls/Field.tsx';
import { StatusText, Section, StepFrame } from '../controls/Frame.tsx';
import { EditError } from '../edits/edit.ts';
import { forwardOf, isWhole, orient, turnedAbout, visiblePieces } from '../edits/orient.ts';
import { grounded, likelyUnit } from '../geometry/align.ts';
import { shapesOf, type Body } from '../geometry/pieces.ts';
import { rounded } from '../geometry/poses.ts';
import { boxOf, sizeOf } from '../geometry/shape.ts';
import { useForwardArrow } from '../scene/arrow.ts';
import { useBody, useCatalogJson, useEditor } from '../state/editor.ts';

const UNITS = { m: 'metres', cm: 'centimetres', mm: 'millimetres', in: 'inches', ft: 'feet' };
const USUAL_LENGTH_M = 4.5;

function axisOptions(axes: readonly Axis[]) {
  return axes.map((axis) => [axis, axis.toUpperCase().replace('-', '−')] as const);
}

function Settings({ vehicle, body }: { vehicle: PartJson; body: Body }) {
  const { formatNumber } = useFormat();
  const { act, history } = useEditor();
  const { transform = {} } = vehicle;
  const { units = 'm', up = '+y', scale = [1, 1, 1] } = transform;
  const shapes = useMemo(() => shapesOf(visiblePieces(vehicle.slots ?? [], body)), [vehicle, body]);
  const box = useMemo(() => boxOf(shapes, body.matrix), [shapes, body]);
  const size = sizeOf(box);
  const standing = isWhole(vehicle, useCatalogJson()) ? shapes : [];
  useForwardArrow(box);

  const change = (step: string, fields: Transform) => act(step, orient(vehicle, standing, fields));
  const setUnits = (chosen: keyof typeof UNITS) => change('Set the units', { units: chosen, scale: undefined });
  const setLength = (metres = size.z) => {
    if (!(metres >= 0.01 && metres <= 1000)) throw new EditError('Give a length from 0.01 to 1000 metres.');
    const grown = rounded(
      scale.map((factor) => (factor * metres) / size.z),
      8,
    );
    history.edit('Set the length', orient(vehicle, standing, { scale: grown }));
  };
  const longest = Math.max(...size);
  const likely = likelyUnit(longest / METRES_IN[units] / Math.abs(scale[2]), USUAL_LENGTH_M, 6);
  const isOdd = (longest > 30 || longest < 0.1) && likely !== units;
  const isAstray = useMemo(() => {
    const [now, rest] = [body.matrix.elements, grounded(shapes, body.matrix).elements];
    return [12, 13].some((at) => Math.abs((now[at] ?? 0) - (rest[at] ?? 0)) > longest * 0.01);
  }, [shapes, body, longest]);

  return (
    <>
      <Section title="Size">
        <p className="dimensions">
          {(['z', 'x', 'y'] as const).map((axis, at) => (
            <span key={axis}>
              <small>{['Length', 'Width', 'Height'][at]}</small> {formatNumber(size[axis], 2)} m
            </span>
          ))}
        </p>
        {isOdd && (
          <button className="button primary" onClick={() => setUnits(likely)}>
            That seems wrong. Read it as {UNITS[likely]}
          </button>
        )}
        <div className="entry">
          <span>The file is in</span>
          <Segments
            label="Units"
            options={Object.keys(UNITS).map((unit) => [unit as typeof units, unit])}
            value={units}
            onChange={setUnits}
          />
        </div>
        <NumberField label="Or scale it to a length (m)" value={Number(size.z.toPrecision(4))} onCommit={setLength} />
      </Section>
      <Section title="Direction">
        <p className="muted">The vehicle should stand upright, and face the way that the arrow on the floor points.</p>
        <div className="entry">
          <span>Up in the file</span>
          <Segments
            label="Up"
            options={axisOptions(AXES)}
            value={up}
            onChange={(axis) => change('Set up', { up: axis, forward: undefined })}
          />
        </div>
        <div className="entry">
          <span>Forward in the file</span>
          <Segments
            label="Forward"
            options={axisOptions(AXES.filter((axis) => axis[1] !== up[1]))}
            value={forwardOf(transform)}
            onChange={(forward) => change('Set forward', { forward })}
          />
        </div>
        <button
          className="button"
          onClick={() => change('Turn the vehicle', { forward: turnedAbout(up, forwardOf(transform)) })}
        >
          <RotateCw /> Turn it a quarter
        </button>
        {size.x > size.z * 1.2 && (
          <Reason tone="caution">It is wider than it is long. Does it need a quarter turn?</Reason>
        )}
        {isAstray && standing.length > 0 && (
          <button className="button primary" onClick={() => change('Stand it on the floor', {})}>
            <ArrowDownToLine /> Centre it, and stand it on the floor
          </button>
        )}
      </Section>
    </>
  );
}

export function SizePanel({ vehicle }: { vehicle: PartJson }) {
  const { body, whyNoBody } = useBody(vehicle);
  return (
    <StepFrame step="size" summary="Modelling programs disagree on units and axes. If this looks right, go on.">
      {body ? <Settings vehicle={vehicle} body={body} /> : <StatusText>{whyNoBody}</StatusText>}
    </StepFrame>
  );
}
