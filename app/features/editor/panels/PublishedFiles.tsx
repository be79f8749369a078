import { useEffect, useState } from 'react';
import { Reason } from '../../../ui/Tone.tsx';
import { StatusText } from '../controls/Frame.tsx';
import { publicationOf, type Publication } from '../export/publication.ts';
import { useCatalogJson, useEditor } from '../state/editor.ts';

function remarkOn(hidden: number): string {
  return `without ${hidden === 0 ? 'its unused meshes' : `${hidden} ${hidden === 1 ? 'piece' : 'pieces'} that no part shows`}`;
}

/** Lists every file of the catalog that an export would publish now. */
export function PublishedFiles() {
  const json = useCatalogJson();
  const { files } = useEditor().session.source;
  const [publication, setPublication] = useState<Publication | Error>();
  useEffect(() => {
    const running = new AbortController();
    const show = (result: Publication | Error) => running.signal.aborted || setPublication(result);
    publicationOf(json, files, { signal: running.signal, onProgress() {} }).then(show, show);
    return () => running.abort();
  }, [json, files]);
  if (!publication) return <StatusText>Listing the files…</StatusText>;
  if (publication instanceof Error)
    return <Reason tone="caution">The files could not be listed. {publication.message}</Reason>;
  return (
    <>
      <p>Customers can download these files of your catalog, and no others.</p>
      <ul className="published" tabIndex={0} aria-label="Published files">
        {publication.files.map(({ path, hidden }) => (
          <li key={path}>
            {path} {hidden !== undefined && <small>{remarkOn(hidden)}</small>}
          </li>
        ))}
      </ul>
    </>
  );
}
