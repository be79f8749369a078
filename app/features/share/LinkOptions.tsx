import { ImageUp } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { TITLE_LENGTH } from '../../../src/sharing/short-link.ts';
import { useSession } from '../../session/context.tsx';
import { useHost } from '../../session/host.ts';
import { showcaseOf } from '../../session/showcase.ts';
import { Reason } from '../../ui/Tone.tsx';
import { useMeasures } from '../figures/measures.ts';
import { givenTitleOf } from './link-title.ts';
import { LONGEST_QR_LINK, QrCode } from './QrCode.tsx';
import { sharedLink, shortLinkNow, shortLinksOf, type MadeLink } from './shared-link.ts';
import { makeShortLink, probeShortLinks } from './short-link.ts';
import { shownTitleOf } from './shown-title.ts';
import './link-options.css';

function Code({ link }: { link: unknown }) {
  const [isLarge, setLarge] = useState(false);
  if (typeof link !== 'string' || link.length > LONGEST_QR_LINK)
    return <small className="link-code absent">The link is too long for a QR code.</small>;
  return (
    <button
      className="link-code"
      aria-label="Enlarge the QR code"
      title={isLarge ? 'Make it small again' : 'Enlarge the QR code'}
      aria-pressed={isLarge}
      onClick={() => setLarge(!isLarge)}
    >
      <QrCode text={link} />
    </button>
  );
}

function NameField() {
  const session = useSession();
  const { snapshot, build } = session.assembly;
  // The field keeps what is typed, even where that is the name that the build would have anyway.
  const [typed, setTyped] = useState(() => givenTitleOf(session, snapshot));
  return (
    <label>
      <small>Name</small>
      <input
        className="field"
        maxLength={TITLE_LENGTH}
        placeholder={shownTitleOf(session, snapshot)}
        value={typed}
        onChange={({ target: { value } }) => {
          setTyped(value);
          showcaseOf(session).setState({ named: { build, title: value.trim() } });
        }}
      />
    </label>
  );
}

/** Shows the link as a chat program will. */
function Preview({ preview, title, description }: MadeLink) {
  return (
    <figure className="link-preview" aria-label="Preview of the short link">
      {preview && <img src={preview} alt="" />}
      <figcaption>
        <b className="clipped">{title}</b>
        <small>{description}</small>
        {!preview && <small>There is no 3D view here, so the preview has the site's own picture.</small>}
      </figcaption>
    </figure>
  );
}

/** The QR code, the build's name and the short link. `onMade` is called when the link has become a short one. */
export function LinkOptions({ onMade }: { onMade: () => void }) {
  const [session, host, measures] = [useSession(), useHost(), useMeasures()];
  const { isOffered, isMaking, failure } = useStore(shortLinksOf(session));
  useStore(showcaseOf(session));
  useStore(session.assembly.store, ({ build }) => build);
  useEffect(() => {
    void probeShortLinks(session);
    return () => shortLinksOf(session).setState({ failure: undefined });
  }, [session]);
  const made = shortLinkNow(session);
  const make = async () => made ?? ((await makeShortLink(session, host, measures)) && onMade());
  return (
    <>
      <div className="link-options">
        <Code link={sharedLink(session, host)} />
        <div>
          <NameField />
          {isOffered && (
            <button className="button" aria-disabled={Boolean(isMaking) || Boolean(made)} onClick={make}>
              <ImageUp /> {made ? 'The link is short' : isMaking ? 'Making the link…' : 'Make a short link'}
            </button>
          )}
          <small>
            {isOffered
              ? 'A short link shows this very build in a chat.'
              : 'Scan the code to open the build on a phone.'}
          </small>
        </div>
      </div>
      {failure && (
        <div role="alert">
          <Reason tone="caution">{failure}</Reason>
        </div>
      )}
      {made && <Preview {...made} />}
    </>
  );
}
