import { describe, expect, it, vi } from 'vitest';
import { part } from '../../src/assembly/fixtures/catalogs.ts';
import { ChunkLoader } from '../../src/catalog/chunk-loader.ts';
import { CatalogError } from '../../src/catalog/problems.ts';
import { CatalogFiles } from './catalog-files.ts';
import { shopJson, shopSession } from './fixtures/shop.ts';
import { perSession } from './session.ts';

const wheelOf = ({ store }) => store.getState().committed.at('wheel').part;
const noticesOf = ({ noticeStore }) => noticeStore.getState().notices;

it('keeps the build, the undo history, the selection and the notices of two sessions apart', () => {
  const [first, second] = [shopSession(), shopSession()];
  first.edit((assembly) => assembly.fill('wheel', 'Alloy'));
  first.select({ kind: 'slot', path: 'wheel' });
  first.notify({ id: 'hello', tone: 'note', text: 'Hello' });
  second.edit((assembly) => assembly.fill('wheel', 'Forged'));
  second.undo();
  second.undo();
  expect([first, second].map(wheelOf)).toEqual(['Alloy', 'Steel']);
  expect(second.store.getState().selection).toEqual({ kind: 'paint' });
  expect(noticesOf(second)).toEqual([]);
});

it("makes a feature's state once for each session", () => {
  const stateOf = perSession(() => ({}));
  const [first, second] = [shopSession(), shopSession()];
  expect(stateOf(first)).toBe(stateOf(first));
  expect(stateOf(first)).not.toBe(stateOf(second));
});

it("starts from the source's default build, which undo does not take back", () => {
  const other = shopSession().assembly;
  other.fill('wheel', 'Alloy');
  const session = shopSession({ defaultBuild: other.build });
  session.undo();
  expect(wheelOf(session)).toBe('Alloy');
});

it('stages the sliders of a staged part, and applies them with it', () => {
  const variables = [{ name: 'angle', min: 0, max: 20, default: 5 }];
  const session = shopSession({ json: shopJson(part('Wing', 'wing', { variables })) });
  session.addToStaged([
    { path: 'wing', part: 'Wing' },
    { variable: 'angle', value: 8 },
  ]);
  session.tune('angle', 12);
  expect([session.store.getState().working.build.vars, session.assembly.build.vars]).toEqual([{ angle: 12 }, {}]);
  session.applyStaged();
  expect(session.assembly.build.vars).toEqual({ angle: 12 });
});

describe('disposing', () => {
  it('runs each clean-up once, even one that is registered late, and releases the files', async () => {
    const [dispose, early, late] = [vi.fn(), vi.fn(), vi.fn()];
    const files = new CatalogFiles();
    files.add([['wheel.glb', new Blob(['mesh'])]]);
    const session = shopSession({ dispose, files });
    const url = files.urlOf('wheel.glb');
    expect(await (await fetch(url)).text()).toBe('mesh');
    session.onDispose(early);
    session.dispose();
    session.dispose();
    session.onDispose(late);
    expect([dispose, early, late].map(({ mock }) => mock.calls.length)).toEqual([1, 1, 1]);
    await expect(fetch(url)).rejects.toThrow('fetch failed');
  });

  it('disposes of a source whose catalog has no vehicle', () => {
    const dispose = vi.fn();
    const json = { format: 1, id: 'shop', parts: [part('Steel', 'wheel')] };
    expect(() => shopSession({ json, dispose })).toThrow(CatalogError);
    expect(dispose).toHaveBeenCalledOnce();
  });
});

describe('a source that loads parts on demand', () => {
  /** A session whose wings and lamps are each in a chunk. */
  function chunkedSession() {
    const files = { 'wings.json': [part('Ducktail', 'wing')], 'lamps.json': [part('Spot', 'lamp')] };
    const read = vi.fn(async (path) => ({ file: new Blob([JSON.stringify({ parts: files[path] })]) }));
    const listed = Object.entries(files).map(([file, [{ identity, fits }]]) => ({
      file,
      fits,
      first: identity,
      last: identity,
    }));
    return { session: shopSession({ chunks: new ChunkLoader(listed, read) }), read };
  }

  it("loads a slot's kinds when the slot is selected", async () => {
    const { session, read } = chunkedSession();
    expect(read).not.toHaveBeenCalled();
    session.select({ kind: 'slot', path: 'wing' });
    expect(read.mock.calls).toEqual([['wings.json']]);
    await vi.waitFor(() => expect(session.assembly.fill('wing', 'Ducktail')).toBeTruthy());
  });

  it('loads the parts that a build names, which are then fitted', async () => {
    const { session, read } = chunkedSession();
    session.assembly.load({ ...session.assembly.build, config: { wing: 'Ducktail', wheel: 'Alloy' } });
    await vi.waitFor(() => expect(session.store.getState().committed.at('wing').part).toBe('Ducktail'));
    expect(read.mock.calls).toEqual([['wings.json']]);
  });

  it('reports a failure, and can try again', async () => {
    const { session, read } = chunkedSession();
    read.mockRejectedValueOnce(new Error('The connection failed.'));
    session.select({ kind: 'slot', path: 'wing' });
    await vi.waitFor(() => expect(noticesOf(session)[0].text).toBe('Some parts did not load. The connection failed.'));
    noticesOf(session)[0].actions[0].run();
    await vi.waitFor(() => expect(session.catalog.find('Ducktail')).toBeDefined());
    expect(noticesOf(session)).toEqual([]);
  });
});
