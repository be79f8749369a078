import { FileUp, Trash2 } from 'lucide-react';
import { useState, type ChangeEvent } from 'react';
import type { BRAND_FILES } from '../../../../src/catalog/brand.ts';
import { megabytes } from '../../../../src/catalog/files/bundle.ts';
import { extensionOf } from '../../../../src/catalog/files/paths.ts';
import { hashOf } from '../../../../src/catalog/hash.ts';
import { Reason } from '../../../ui/Tone.tsx';
import { setBrand } from '../edits/brand.ts';
import { EditError } from '../edits/edit.ts';
import { refusalIn } from '../state/catalog-edits.ts';
import { useCatalogJson, useEditor } from '../state/editor.ts';

/** Every visitor downloads these files. */
const LARGEST_FILE = 2_000_000;

async function decodePicture(file: Blob): Promise<void> {
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await picture.decode().finally(() => URL.revokeObjectURL(picture.src));
}

const KINDS = {
  picture: { extensions: ['svg', 'png', 'webp', 'jpg', 'jpeg', 'avif', 'gif', 'ico'], decode: decodePicture },
  font: {
    extensions: ['woff2', 'woff', 'ttf', 'otf'],
    decode: async (file: Blob) => void (await new FontFace('trial', await file.arrayBuffer()).load()),
  },
};

async function refuseUnusable(file: File, kind: keyof typeof KINDS): Promise<void> {
  const { extensions, decode } = KINDS[kind];
  if (!extensions.includes(extensionOf(file.name)))
    throw new EditError(`${file.name} is not a ${kind} for the web. Use one of these: ${extensions.join(', ')}.`);
  if (file.size > LARGEST_FILE) throw new EditError(`${file.name} is over the limit of ${megabytes(LARGEST_FILE)}.`);
  await decode(file).catch(() => {
    throw new EditError(`${file.name} is damaged, or is not a ${kind}.`);
  });
}

/** Picks one of the brand's files, and stores it with the catalog. */
export function BrandFile({ field, label }: { field: (typeof BRAND_FILES)[number]; label: string }) {
  const { session, saver, act } = useEditor();
  const path = useCatalogJson().brand?.[field];
  const [refusal, setRefusal] = useState<string>();
  const kind = field === 'fontFile' ? 'font' : 'picture';
  async function take(file: File): Promise<void> {
    await refuseUnusable(file, kind);
    // The name follows the contents, so an undo finds the earlier file, and no browser shows a cached one.
    const stored = `brand/${hashOf(new Uint8Array(await file.arrayBuffer()))}.${extensionOf(file.name)}`;
    saver.addFiles(stored, new Map([[stored, file]]));
    act(`Set the ${label.toLowerCase()}`, setBrand({ [field]: stored }));
  }
  const onChange = ({ target }: ChangeEvent<HTMLInputElement>) => {
    const [file] = target.files ?? [];
    target.value = '';
    setRefusal(undefined);
    if (file) take(file).catch((error: unknown) => setRefusal(refusalIn(error)));
  };
  return (
    <div>
      <div className="row">
        <span className="grow">{label}</span>
        {path && kind === 'picture' && (
          <img className="brand-file" data-field={field} src={session.source.files.urlOf(path)} alt="" />
        )}
        <label className="button">
          <FileUp /> {path ? 'Replace' : 'Choose'}
          <input
            className="unseen"
            type="file"
            aria-label={`${path ? 'Replace' : 'Choose'} the ${label.toLowerCase()}`}
            accept={KINDS[kind].extensions.map((extension) => `.${extension}`).join()}
            onChange={onChange}
          />
        </label>
        {path && (
          <button
            className="button quiet icon"
            aria-label={`Remove the ${label.toLowerCase()}`}
            onClick={() => act(`Remove the ${label.toLowerCase()}`, setBrand({ [field]: undefined }))}
          >
            <Trash2 />
          </button>
        )}
      </div>
      {refusal && (
        <small role="alert">
          <Reason tone="block">{refusal}</Reason>
        </small>
      )}
    </div>
  );
}
