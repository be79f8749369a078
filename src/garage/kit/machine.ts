import { indexBy } from '../../catalog/indexes.ts';
import { atLevel, coarse, fine, type Level, type Model } from '../../modelling/model.ts';
import { fromMillimetres } from '../../modelling/shapes.ts';
import { withCoarseCopies } from './coarse-copy.ts';
import { withoutHiddenFaces } from './hidden-faces.ts';

/** A machine is nearly always hidden from afar, so its coarse model may be rough. */
const COARSE_ERROR_MM = 7;

/**
 * Turns a detailed model in mm into both levels in metres, without the faces that lie inside other pieces. Each node is
 * trimmed by itself, since a node that covers another's faces may not be drawn.
 */
export function machine(model: Model): Model {
  const levels = withCoarseCopies(model, COARSE_ERROR_MM);
  const visibleAt = (level: Level) =>
    [...indexBy(atLevel(levels, level), ({ node = '' }) => [node]).values()].flatMap(withoutHiddenFaces);
  return fromMillimetres([...coarse(visibleAt('coarse')), ...fine(visibleAt('fine'))]);
}
