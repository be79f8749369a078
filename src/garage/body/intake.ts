import { fine, type Model, type Surface } from '../../modelling/model.ts';
import type { Station } from './border.ts';
import { within, without } from './cut.ts';
import { grille, type Grille } from './grille.ts';
import type { Outline } from './outline.ts';
import { panel, recess, surround, type PanelFinish } from './panel.ts';
import { grown, seenFrom, type View } from './region.ts';
import type { Skin } from './skin.ts';

/** A hole in a panel, with a pocket behind it: a grille, a brake duct, a louvre. */
export interface Intake {
  view: View;
  opening: Outline;
  depth: number;
  bars?: Omit<Grille, 'opening'>[];
  frame?: { section: Station[]; surface: Surface };
  /** The surface of a moulding that lines the mouth in a close-up. */
  insert?: Surface;
  walls?: Surface;
  floor?: Surface;
}

const INSERT: Station[] = [
  [-0.009, -0.018, 0.4],
  [-0.007, -0.003],
  [-0.002, -0.0012],
  [0, -0.005],
];

/** A panel with intakes cut through it. Each outline pierces the whole skin, so pass one panel and not a whole body. */
export function piercedPanel(skin: Skin, intakes: Intake[], finish: PanelFinish = {}): Model {
  // Skin under a frame would bake dark and smear into the panel, so the hole extends to the frame's outer edge.
  const holes = intakes.map(({ view, opening, frame }) =>
    grown(seenFrom(view, opening, -Infinity), frame?.section.at(-1)?.[0] ?? 0),
  );
  return [...panel(without(skin, holes, 0.001), finish), ...intakes.flatMap((intake) => intakeModel(skin, intake))];
}

function intakeModel(skin: Skin, { view, opening, depth, bars = [], frame, insert, walls, floor }: Intake): Model {
  const cutOut = within(skin, seenFrom(view, opening, -Infinity));
  return [
    ...recess(cutOut, view.toward.clone().multiplyScalar(-depth), walls, floor),
    ...bars.flatMap((set) => grille(skin.field, view, { ...set, opening })),
    ...(frame ? surround(cutOut, frame.section, frame.surface) : []),
    ...(insert ? fine(surround(cutOut, INSERT, insert)) : []),
  ];
}
