import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { picked } from '../../../../src/catalog/files/bundle.ts';
import { EditorHarness } from '../fixtures/harness.ts';
import { addParts } from './add-parts.ts';

const MODEL = readFileSync('public/garage/wheels/Spacer5.glb');

async function dropModels(count) {
  const harness = await EditorHarness.open(MODEL);
  harness.apply((json) => ({ ...json, parts: [{ ...json.parts[0], slots: [{ name: 'roof', kind: 'roof' }] }] }));
  const blobs = new Map();
  const editor = {
    session: { assembly: harness.assembly, source: { files: { blobs } }, notify: vi.fn(), dismiss: vi.fn() },
    saver: { addFiles: (_model, files) => files.forEach((blob, path) => blobs.set(path, blob)) },
    viewer: { cache: { load: async () => ({ scene: harness.scenes['car.glb'] }) } },
    bodies: { measure: async () => harness.holder() },
    currentJson: () => harness.json,
    act: (_step, edit) => harness.apply(edit),
    openPart: vi.fn(),
    reportRefusal: vi.fn(),
  };
  const files = Array.from({ length: count }, (_, at) => picked(`kit/box${at}.glb`, new Blob([MODEL])));
  await addParts(editor, files, 'roof');
  return { added: harness.json.parts.length - 1, stored: blobs.size, refusals: editor.reportRefusal.mock.calls.flat() };
}

it('adds 200 models in one drop', async () => {
  expect(await dropModels(200)).toEqual({ added: 200, stored: 200, refusals: [] });
});

it('refuses one more, and stores none of them', async () => {
  expect(await dropModels(201)).toMatchObject({
    added: 0,
    stored: 0,
    refusals: [{ message: expect.stringContaining('201 models. Add up to 200') }],
  });
});
