import { Matrix4, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Collada } from './collada.ts';
import { barrow } from './fixtures/barrow.ts';
import { colladaOf, DRAWN } from './fixtures/collada.ts';
import { dropOf } from './fixtures/files.ts';
import { listMod } from './folders.ts';
import { checkMod } from './report.ts';

/** Returns the corners of a mesh's triangles, in the vehicle's space. */
function cornersOf(text, name = 'body') {
  const { matrix, primitives } = new Collada(text).mesh(name);
  const three = (values) => new Matrix4().fromArray(values).transpose();
  return primitives.flatMap(({ positions, matrix: own }) =>
    Array.from({ length: positions.length / 3 }, (_, at) =>
      new Vector3()
        .fromArray(positions, at * 3)
        .applyMatrix4(three(own))
        .applyMatrix4(three(matrix))
        .toArray()
        .join(),
    ),
  );
}

const UP = '<translate>0 0 5</translate>';
const RAISED = ['0,0,5', '1,0,5', '0,1,5'];
const body = (inner) => `<node name="body">${inner}</node>`;

test.each([
  ['an unnamed node', { scene: body(`<node>${UP}${DRAWN}</node>`) }],
  ['a node that has only an id', { scene: body(`<node id="ID7">${UP}${DRAWN}</node>`) }],
  ['a pivot', { scene: body(`<node name="body-PIVOT">${UP}${DRAWN}</node>`) }],
  [
    'an <instance_node>',
    {
      scene: body('<instance_node url="#kit"/>'),
      libraries: `<library_nodes><node id="kit" name="kit">${UP}<node name="piece">${DRAWN}</node></node></library_nodes>`,
    },
  ],
  [
    'a skin with a <bind_shape_matrix>',
    {
      scene: body('<instance_controller url="#skin"/>'),
      libraries: `<library_controllers><controller id="skin"><skin source="#shape">
        <bind_shape_matrix>1 0 0 0 0 1 0 0 0 0 1 5 0 0 0 1</bind_shape_matrix></skin></controller></library_controllers>`,
    },
  ],
])('a mesh under %s is drawn in its place', (_name, file) => expect(cornersOf(colladaOf(file))).toEqual(RAISED));

test('a child with a name of its own is another mesh, and so is each node of a file that has only ids', () => {
  for (const key of ['name', 'id']) {
    const text = colladaOf({ scene: `<node ${key}="body">${UP}${DRAWN}<node ${key}="door">${DRAWN}</node></node>` });
    expect([cornersOf(text), cornersOf(text, 'door')]).toEqual([RAISED, RAISED]);
  }
});

test.each([
  ['tristrips', '0 1 2 3', '0,0,0 1,0,0 0,1,0 0,1,0 1,0,0 1,1,0'],
  ['trifans', '0 1 3 2', '0,0,0 1,0,0 1,1,0 0,0,0 1,1,0 0,1,0'],
])('<%s> give triangles that all face one way', (kind, indices, corners) =>
  expect(cornersOf(colladaOf({ kind, indices })).join(' ')).toBe(corners),
);

test('with X_UP, X goes up and -Y goes to the right', () =>
  expect(cornersOf(colladaOf({ asset: '<up_axis>X_UP</up_axis>' }))).toEqual(['0,0,0', '0,0,1', '-1,0,0']));

async function problemsWith(text) {
  const report = await checkMod('mod', await listMod([dropOf({ ...barrow(), 'vehicles/barrow/barrow.DAE': text })]));
  return report.problems.map(({ severity, message }) => `${severity}: ${message}`).join('\n');
}

test.each([
  [{ kind: 'lines' }, 'warning: Its <lines> are not drawn'],
  [{ scene: body(`<skew>45 0 1 0 1 0 0</skew>${DRAWN}`) }, 'warning: Its <skew>'],
  [{ scene: body('<instance_node url="other.dae#kit"/>') }, 'warning: "other.dae#kit" is not in the file'],
  [{ scene: '<node id="loop"><instance_node url="#loop"/></node>' }, 'error: Its nodes contain themselves'],
])('what is not drawn is named: %#', async (file, words) =>
  expect(await problemsWith(colladaOf(file))).toContain(words),
);

test('a file that is cut off anywhere is named as damaged, and the game is not blamed for its meshes', async () => {
  const text = barrow()['vehicles/barrow/barrow.DAE'];
  for (let end = text.indexOf('<asset'); end < text.lastIndexOf('LLADA'); end += 7)
    expect(() => new Collada(text.slice(0, end))).toThrow('cut off');
  const problems = await problemsWith(text.slice(0, 900));
  expect(problems).toContain('error: It is damaged: it is cut off');
  expect(problems).toContain('"barrow_tub_steel" was not found. It may be in vehicles/barrow/barrow.DAE');
  expect(problems).not.toContain("one of the game's");
});
