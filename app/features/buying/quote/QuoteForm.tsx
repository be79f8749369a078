import { useStore } from 'zustand';
import { entryOf, withEntries } from '../../../../src/assembly/build.ts';
import { QUOTE_LIMITS } from '../../../../src/buying/quote.ts';
import { useSession } from '../../../session/context.tsx';
import { newDraft, quoteDraftOf } from './draft.ts';
import { FreeLineFields } from './FreeLineFields.tsx';
import { OptionFields } from './OptionFields.tsx';
import { keyOf, unpricedIn, type Faults, type ResolvedOption } from './read-draft.ts';

interface QuoteFormProps {
  options: readonly ResolvedOption[];
  faults: Faults;
  today: string;
  onClose: () => void;
}

export function QuoteForm({ options, faults, today, onClose }: QuoteFormProps) {
  const session = useSession();
  const { catalog, notify } = session;
  const store = quoteDraftOf(session);
  const draft = useStore(store);
  const unpriced = unpricedIn(options);
  const bind = (field: 'from' | 'to' | 'reference' | 'expires' | 'note' | 'tax') => ({
    className: 'field',
    value: draft[field],
    'aria-invalid': faults.has(field),
    onChange: ({ target }: { target: { value: string } }) => store.setState({ [field]: target.value }),
  });

  /** The sender and the tax are the same from one customer to the next. */
  function startAgain(): void {
    const { from, tax, pricesIncludeTax } = draft;
    store.setState({ ...newDraft(catalog), from, tax, pricesIncludeTax }, true);
    const actions = [{ label: 'Undo', run: () => store.setState(draft, true) }];
    notify({ id: 'quote', tone: 'note', text: 'This is a new quote.', actions });
  }

  return (
    <div className="quote-form">
      <OptionFields options={options} onClose={onClose} />
      {unpriced.length > 0 && (
        <fieldset>
          <legend className="heading">Prices that the catalog lacks</legend>
          {unpriced.map((line) => (
            <label key={line.guid} className="row">
              <span className="grow">{line.name}</span>
              <input
                className="field price"
                placeholder={`${catalog.currency} each`}
                inputMode="decimal"
                maxLength={30}
                aria-invalid={faults.has(keyOf.price(line))}
                value={entryOf(draft.prices, line.guid) ?? ''}
                onChange={({ target }) =>
                  store.setState({ prices: withEntries(draft.prices, [[line.guid, target.value || undefined]]) })
                }
              />
            </label>
          ))}
        </fieldset>
      )}
      <FreeLineFields options={options} faults={faults} />
      <fieldset>
        <legend className="heading">Terms</legend>
        <div className="quote-pair">
          <label>
            Tax (%)
            <input {...bind('tax')} inputMode="decimal" maxLength={12} />
          </label>
          <label>
            Valid until
            <input {...bind('expires')} type="date" min={today} max="9999-12-31" />
          </label>
        </div>
        <label className="buying-tick">
          <input
            type="checkbox"
            checked={draft.pricesIncludeTax}
            onChange={({ target }) => store.setState({ pricesIncludeTax: target.checked })}
          />
          The prices include the tax
        </label>
        <label>
          Number of the quote
          <input {...bind('reference')} maxLength={QUOTE_LIMITS.nameLength} />
        </label>
        <label>
          For
          <textarea
            {...bind('to')}
            rows={2}
            maxLength={QUOTE_LIMITS.textLength}
            placeholder="The customer’s name and email address"
          />
        </label>
        <label>
          From
          <textarea {...bind('from')} rows={3} maxLength={QUOTE_LIMITS.textLength} />
        </label>
        <label>
          Note
          <textarea {...bind('note')} rows={3} maxLength={QUOTE_LIMITS.textLength} />
        </label>
      </fieldset>
      <button className="link" onClick={startAgain}>
        Start a new quote
      </button>
    </div>
  );
}
