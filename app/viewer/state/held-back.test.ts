import { expect, test } from 'vitest';
import { coupe } from '../../../src/garage/fixtures/garage.ts';
import { withSwapsHeldBack } from './held-back.ts';
import { sceneSlotsOf } from './scene-slots.ts';

const partAt = (sceneSlots, path) => sceneSlots.get(path).report.fill?.part.identity;
const RED = { colour: '#ff0000', finish: 'gloss' };

test('a swap that waits for a model is held back whole, and the rest of the build is as wanted', () => {
  const { snapshot } = coupe();
  const drawn = sceneSlotsOf({ snapshot });
  const config = { wheel_fl: 'parts.Steel_17', wing: 'coupe.Ducktail', hood: 'coupe.VentedHood' };
  const wanted = sceneSlotsOf({ snapshot: snapshot.with({ ...snapshot.build, config, paints: { body: RED } }) });
  expect(partAt(wanted, 'wheel_fl/tyre')).not.toBe(partAt(drawn, 'wheel_fl/tyre'));

  const shown = withSwapsHeldBack(wanted, drawn, [wanted.get('wheel_fl/tyre'), wanted.get('wing')]);
  for (const path of ['wheel_fl', 'wheel_fl/tyre', 'wing']) expect(partAt(shown, path)).toBe(partAt(drawn, path));
  expect(partAt(shown, 'hood')).toBe('coupe.VentedHood');
  expect(shown.get('').snapshot.build.paints).toEqual({ body: RED });
});

test('a first build has nothing to fall back on', () => {
  const wanted = sceneSlotsOf({ snapshot: coupe().snapshot });
  expect(withSwapsHeldBack(wanted, new Map(), [wanted.get('hood')])).toBe(wanted);
});
