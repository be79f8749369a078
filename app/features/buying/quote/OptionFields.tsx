import { Plus, X } from 'lucide-react';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { sameBuild } from '../../../../src/assembly/build-fields.ts';
import { QUOTE_LIMITS } from '../../../../src/buying/quote.ts';
import { useSession } from '../../../session/context.tsx';
import { Reason } from '../../../ui/Tone.tsx';
import { useSavedBuilds } from '../../saved-builds/saved-builds.ts';
import { receivedQuoteOf } from '../received-quote.ts';
import { writerRequestOf } from '../writer-request.ts';
import { quoteDraftOf, withOptionAdded, withOptionNamed, withOptionsKept, withoutOption } from './draft.ts';
import type { ResolvedOption } from './read-draft.ts';

const NOTICE = 'next-option';

function AddSavedBuild({ options }: { options: readonly ResolvedOption[] }) {
  const [session, { store }] = [useSession(), useSavedBuilds()];
  const { assembly, catalog } = session;
  // The Builds dialog reports a database that does not open.
  useEffect(() => void store.refresh().catch(() => {}), [store]);
  const { all = [] } = useStore(store.list);
  const offered = all.filter(
    ({ build }) =>
      build.catalog === catalog.id &&
      catalog.find(build.vehicle) &&
      !options.some((option) => sameBuild(option.build, build)),
  );
  const add = (id: string) => {
    const saved = offered.find((each) => each.id === id);
    if (saved)
      quoteDraftOf(session).setState((draft) =>
        withOptionAdded(draft, assembly.build, { name: saved.name, build: saved.build }),
      );
  };
  return (
    offered.length > 0 && (
      <select className="field" aria-label="Add a saved build" value="" onChange={({ target }) => add(target.value)}>
        <option value="">Add a saved build…</option>
        {offered.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    )
  );
}

export function OptionFields({ options, onClose }: { options: readonly ResolvedOption[]; onClose: () => void }) {
  const session = useSession();
  const { assembly, notify, dismiss, isGuest } = session;
  const store = quoteDraftOf(session);
  const hasRoom = options.length < QUOTE_LIMITS.options;
  const isScreenLeftOut = !options.some(({ build }) => sameBuild(build, assembly.build));

  useEffect(() => dismiss(NOTICE), [dismiss]);

  function reopen(): void {
    session.select({ kind: 'order' });
    writerRequestOf(session).setState(true, true);
  }

  function buildAnother(): void {
    store.setState((draft) => withOptionsKept(draft, assembly.build));
    onClose();
    // A quote that is being revised lies over the build too.
    receivedQuoteOf(session).setState({ fragment: undefined });
    const actions = [{ label: 'Add it to the quote', run: reopen }];
    notify({ id: NOTICE, tone: 'note', text: `Change the build to make option ${options.length + 1}.`, actions });
  }

  return (
    <fieldset>
      <legend className="heading">Options</legend>
      {options.map((option, at) => (
        <div key={option.id} className="row">
          <input
            className="field"
            aria-label={`Name of option ${at + 1}`}
            maxLength={QUOTE_LIMITS.nameLength}
            placeholder={option.snapshot.vehicle.name}
            value={option.name}
            onChange={({ target }) => store.setState((draft) => withOptionNamed(draft, option.id, target.value))}
          />
          {(options.length > 1 || isScreenLeftOut) && (
            <button
              className="button quiet icon"
              aria-label={`Remove option ${at + 1}`}
              onClick={() => store.setState((draft) => withoutOption(draft, assembly.build, option))}
            >
              <X />
            </button>
          )}
        </div>
      ))}
      {isScreenLeftOut && (
        <Reason tone="note">{`The build on the screen is not in this quote${hasRoom ? '' : `, which has room for ${QUOTE_LIMITS.options} options`}.`}</Reason>
      )}
      {hasRoom && (
        <div className="quote-adders">
          {isScreenLeftOut ? (
            <button className="button" onClick={() => store.setState({ unwanted: undefined })}>
              <Plus /> Add it
            </button>
          ) : (
            <button className="button" onClick={buildAnother}>
              <Plus /> Build another
            </button>
          )}
          {!isGuest && <AddSavedBuild options={options} />}
        </div>
      )}
    </fieldset>
  );
}
