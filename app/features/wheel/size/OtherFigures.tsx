import { childPath } from '../../../../src/assembly/paths.ts';
import type { Part, Size } from '../../../../src/catalog/schema.ts';
import { sizedReference } from '../../../../src/catalog/sizes.ts';
import { ParameterField } from '../../../session/ParameterField.tsx';
import { comesInAny, tyreSlotOf } from './axles.ts';
import type { Sizing } from './sizing.ts';

const STEPPED = new Set(['diameterIn', 'widthIn', 'offsetMm', 'widthMm', 'aspect', 'rimIn', 'overallIn']);

/** The parameters of the wheel and its tyre that have no stepper, such as the bolt pattern. */
export function OtherFigures({ sizing }: { sizing: Sizing }) {
  const { snapshot, path, chosenPaths } = sizing;
  const fieldsOf = (part: Part | undefined, pathUnder: (wheel: string) => string) => {
    const change = (size: Size, name: string) => {
      const steps = chosenPaths.map(pathUnder).flatMap((each) => {
        const own = snapshot.at(each)?.fill?.part;
        return own ? { path: each, part: sizedReference(own, size) } : [];
      });
      sizing.take(steps, name);
    };
    return (part?.parameters ?? [])
      .filter(({ name }) => !STEPPED.has(name) && comesInAny(part, [name]))
      .map(
        (parameter) =>
          part && (
            <ParameterField key={`${pathUnder(path)} ${parameter.name}`} {...{ part, parameter }} onChange={change} />
          ),
      );
  };
  const tyre = tyreSlotOf(sizing.wheelAt(path));
  const fields = [
    ...fieldsOf(sizing.wheelAt(path).fill.part, (wheel) => wheel),
    ...(tyre && !tyre.refused ? fieldsOf(tyre.fill?.part, (wheel) => childPath(wheel, tyre.name)) : []),
  ];
  if (fields.length === 0) return null;
  return (
    <details className="gauge" data-key="figures">
      <summary>Pattern, bore and ratings</summary>
      <div className="other-figures">{fields}</div>
    </details>
  );
}
