import { expect, it } from 'vitest';
import { shopSession } from '../../session/fixtures/shop.ts';
import { startAutosave } from './autosave.ts';

/** Like the browser's storage, it has its entries as its only enumerable keys. */
class MemoryStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
}

function openTab(stored = new MemoryStorage()) {
  const session = shopSession();
  const { assembly } = session;
  const autosave = startAutosave({ assembly, storage: () => stored, notices: session, onNewDraft() {} });
  return {
    session,
    assembly,
    autosave,
    stored,
    receive: (wheel, origin) => assembly.load({ ...assembly.build, config: { wheel } }, 'Open', origin),
    wheels: () =>
      autosave
        .read()
        .drafts.map(({ build }) => build.config.wheel ?? 'stock')
        .sort(),
  };
}

it('keeps one draft up to date through edits, undo and redo', () => {
  const { assembly, wheels } = openTab();
  expect(wheels()).toEqual([]);
  assembly.fill('wheel', 'Alloy');
  assembly.fill('wheel', 'Forged');
  expect(wheels()).toEqual(['Forged']);
  assembly.undo();
  expect(wheels()).toEqual(['Alloy']);
  assembly.redo();
  expect(wheels()).toEqual(['Forged']);
});

it.each(['open', 'remote'])(
  'stores a build whose origin is %s only once it is edited, and beside the own one',
  (origin) => {
    const { assembly, receive, wheels } = openTab();
    assembly.fill('wheel', 'Alloy');
    receive('Forged', origin);
    expect(wheels()).toEqual(['Alloy']);
    assembly.fill('wheel', 'Alloy');
    expect(wheels()).toEqual(['Alloy', 'Alloy']);
  },
);

it('starts no draft when undo returns to a link that was only looked at', () => {
  const { assembly, receive, wheels } = openTab();
  receive('Forged', 'open');
  receive('Alloy', 'open');
  assembly.undo();
  expect([assembly.build.config.wheel, wheels()]).toEqual(['Forged', []]);
});

it('does not overwrite a draft that another tab has changed', () => {
  const first = openTab();
  first.assembly.fill('wheel', 'Alloy');
  const second = openTab(first.stored);
  const [draft] = second.autosave.read().drafts;
  second.assembly.load(draft.build);
  second.autosave.continueDraft(draft);
  second.assembly.fill('wheel', 'Forged');
  expect(first.wheels()).toEqual(['Forged']);
  first.assembly.undo();
  expect(first.wheels()).toEqual(['Forged', 'stock']);
});

it('says that a full storage saved nothing, until a save works', () => {
  const { session, assembly, stored, wheels } = openTab();
  const setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
  Object.defineProperty(stored, 'setItem', { value: setItem, configurable: true });
  assembly.fill('wheel', 'Alloy');
  expect(session.noticeStore.getState().notices[0].text).toMatch(/^This browser's storage is full/);
  delete stored.setItem;
  assembly.fill('wheel', 'Forged');
  expect([session.noticeStore.getState().notices, wheels()]).toEqual([[], ['Forged']]);
});

it('saves nothing once it has been stopped', () => {
  const { assembly, autosave, wheels } = openTab();
  autosave.stop();
  assembly.fill('wheel', 'Alloy');
  expect(wheels()).toEqual([]);
});
