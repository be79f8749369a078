/** A quote as it is being typed. It lasts as long as the tab, so that the writer can go and build another option. */
import * as z from 'zod/mini';
import { createStore } from 'zustand';
import { buildSchema, sameBuild } from '../../../../src/assembly/build-fields.ts';
import type { Build } from '../../../../src/assembly/build.ts';
import { dayOf } from '../../../../src/buying/quote-words.ts';
import { QUOTE_LIMITS } from '../../../../src/buying/quote.ts';
import type { Catalog } from '../../../../src/catalog/catalog.ts';
import { dictionary } from '../../../../src/catalog/field-schemas.ts';
import { perSession } from '../../../session/session.ts';

const VALID_DAYS = 30;

function draftSchema() {
  const [text, id, build] = [z.string(), z.int(), buildSchema()];
  return z.object({
    from: text,
    to: text,
    reference: text,
    expires: text,
    note: text,
    tax: text,
    pricesIncludeTax: z.boolean(),
    /** `option` is the id of the only option that has the line. */
    lines: z.array(
      z.object({
        id,
        isDiscount: z.boolean(),
        name: text,
        quantity: text,
        amount: text,
        isTaxed: z.boolean(),
        option: z.optional(id),
      }),
    ),
    /** The unit prices that were typed, by guid. */
    prices: dictionary(text),
    /** The options whose builds no longer follow the screen. */
    kept: z.array(z.object({ id, name: text, build })),
    /** The option that the build on the screen makes. */
    open: z.object({ id, name: text }),
    /** The build that was on the screen when the writer removed its option. */
    unwanted: z.optional(build),
    nextId: id,
  });
}

export type QuoteDraft = z.infer<ReturnType<typeof draftSchema>>;
export type DraftLine = QuoteDraft['lines'][number];
export type DraftOption = QuoteDraft['kept'][number];

export function newDraft({ index, name }: Catalog): QuoteDraft {
  const { shop } = index.source;
  return {
    from: shop ? [shop.name ?? name, shop.contact, shop.email].filter(Boolean).join('\n') : '',
    to: '',
    reference: '',
    expires: dayOf(new Date(), VALID_DAYS),
    note: '',
    tax: shop?.taxPercent ? String(shop.taxPercent) : '',
    pricesIncludeTax: shop?.pricesIncludeTax ?? false,
    lines: [],
    prices: {},
    kept: [],
    open: { id: 0, name: '' },
    nextId: 1,
  };
}

export const quoteDraftOf = perSession(({ catalog, isGuest }) => {
  const key = `coachwork.quote.${catalog.id}`;
  // Where the browser offers no storage, the draft lasts as long as the page.
  function withStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
    try {
      return isGuest ? undefined : work(sessionStorage);
    } catch {
      return undefined;
    }
  }
  const stored = withStorage((storage) => draftSchema().parse(JSON.parse(storage.getItem(key) ?? '')));
  const store = createStore<QuoteDraft>(() => stored ?? newDraft(catalog));
  store.subscribe((draft) => withStorage((storage) => storage.setItem(key, JSON.stringify(draft))));
  return store;
});

/** The kept options, and then the build on the screen if it is another one and there is room for it. */
export function optionsIn({ kept, open, unwanted }: QuoteDraft, onScreen: Build): DraftOption[] {
  const others = [...kept.map(({ build }) => build), ...(unwanted && kept.length > 0 ? [unwanted] : [])];
  const isWanted = kept.length < QUOTE_LIMITS.options && !others.some((build) => sameBuild(build, onScreen));
  return isWanted ? [...kept, { ...open, build: onScreen }] : kept;
}

/** Keeps every option as it is now, so that the next build on the screen makes another. */
export function withOptionsKept(draft: QuoteDraft, onScreen: Build): QuoteDraft {
  return { ...draft, kept: optionsIn(draft, onScreen), open: { id: draft.nextId, name: '' }, nextId: draft.nextId + 1 };
}

export function withOptionAdded(before: QuoteDraft, onScreen: Build, added: Omit<DraftOption, 'id'>): QuoteDraft {
  const draft = withOptionsKept(before, onScreen);
  return { ...draft, kept: [...draft.kept, { ...added, id: draft.nextId }], nextId: draft.nextId + 1 };
}

export function withoutOption(before: QuoteDraft, onScreen: Build, { id, build }: DraftOption): QuoteDraft {
  const draft = withOptionsKept(before, onScreen);
  return {
    ...draft,
    kept: draft.kept.filter((option) => option.id !== id),
    lines: draft.lines.filter(({ option }) => option !== id),
    // Neither the removed build nor one that was waiting for room comes in unasked.
    unwanted: sameBuild(build, onScreen) || draft.kept.length === QUOTE_LIMITS.options ? onScreen : draft.unwanted,
  };
}

export function withOptionNamed(draft: QuoteDraft, id: number, name: string): QuoteDraft {
  const named = <Option extends { id: number }>(option: Option) => (option.id === id ? { ...option, name } : option);
  return { ...draft, kept: draft.kept.map(named), open: named(draft.open) };
}
