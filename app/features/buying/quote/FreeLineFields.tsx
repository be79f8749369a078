import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { QUOTE_LIMITS } from '../../../../src/buying/quote.ts';
import { useSession } from '../../../session/context.tsx';
import { quoteDraftOf, type DraftLine } from './draft.ts';
import { keyOf, nameOfLine, type Faults, type ResolvedOption } from './read-draft.ts';

interface Props {
  options: readonly ResolvedOption[];
  faults: Faults;
}

const KINDS = [
  { label: 'Labour', name: 'Labour', isDiscount: false },
  { label: 'Discount', name: 'Discount', isDiscount: true },
  { label: 'Other', name: '', isDiscount: false },
];

function LineFields({ line, isNew, options, faults }: Props & { line: DraftLine; isNew: boolean }) {
  const session = useSession();
  const store = quoteDraftOf(session);
  const hasTax = useStore(store, ({ tax }) => tax.trim() !== '');
  const change = (fields: Partial<DraftLine>) =>
    store.setState(({ lines }) => ({
      lines: lines.map((other) => (other.id === line.id ? { ...other, ...fields } : other)),
    }));
  const remove = () => store.setState(({ lines }) => ({ lines: lines.filter(({ id }) => id !== line.id) }));
  const { currency } = session.catalog;
  const isOfAbsentOption = line.option !== undefined && !options.some(({ id }) => id === line.option);
  return (
    <div className="quote-line" role="group" aria-label={nameOfLine(line)}>
      <div className="row">
        <input
          className="field"
          aria-label="Description"
          placeholder="Description"
          maxLength={QUOTE_LIMITS.nameLength}
          autoFocus={isNew && !line.name}
          value={line.name}
          onChange={({ target }) => change({ name: target.value })}
        />
        <button className="button quiet icon" aria-label={`Remove ${nameOfLine(line)}`} onClick={remove}>
          <X />
        </button>
      </div>
      <div className="row">
        {!line.isDiscount && (
          <>
            <input
              className="field quantity"
              aria-label="Quantity"
              inputMode="decimal"
              maxLength={12}
              aria-invalid={faults.has(keyOf.quantity(line))}
              value={line.quantity}
              onChange={({ target }) => change({ quantity: target.value })}
            />
            ×
          </>
        )}
        <input
          className="field"
          aria-label="Amount"
          placeholder={line.isDiscount ? `${currency}, or such as 10%` : currency}
          maxLength={30}
          autoFocus={isNew && Boolean(line.name)}
          aria-invalid={faults.has(keyOf.amount(line))}
          value={line.amount}
          onChange={({ target }) => change({ amount: target.value })}
        />
        {hasTax && (
          <label className="buying-tick">
            <input
              type="checkbox"
              checked={line.isTaxed}
              onChange={({ target }) => change({ isTaxed: target.checked })}
            />
            {line.isDiscount ? 'Before tax' : 'Taxed'}
          </label>
        )}
      </div>
      {(options.length > 1 || isOfAbsentOption) && (
        <select
          className="field"
          aria-label="Applies to"
          value={line.option ?? ''}
          onChange={({ target }) => change({ option: target.value ? Number(target.value) : undefined })}
        >
          <option value="">In every option</option>
          {options.map(({ id }, at) => (
            <option key={id} value={id}>
              Only in option {at + 1}
            </option>
          ))}
          {isOfAbsentOption && <option value={line.option}>In none of these options</option>}
        </select>
      )}
    </div>
  );
}

export function FreeLineFields(props: Props) {
  const store = quoteDraftOf(useSession());
  const { lines, nextId } = useStore(store);
  const [added, setAdded] = useState<number>();
  function add({ name, isDiscount }: (typeof KINDS)[number]): void {
    const line = { id: nextId, name, isDiscount, quantity: '1', amount: '', isTaxed: true };
    store.setState({ lines: [...lines, line], nextId: nextId + 1 });
    setAdded(line.id);
  }
  return (
    <fieldset>
      <legend className="heading">Labour and discounts</legend>
      <div className="quote-adders">
        {KINDS.map((kind) => (
          <button
            key={kind.label}
            className="button"
            aria-label={`Add: ${kind.label}`}
            disabled={lines.length >= QUOTE_LIMITS.freeLines}
            onClick={() => add(kind)}
          >
            <Plus /> {kind.label}
          </button>
        ))}
      </div>
      {lines.map((line) => (
        <LineFields key={line.id} line={line} isNew={line.id === added} {...props} />
      ))}
    </fieldset>
  );
}
