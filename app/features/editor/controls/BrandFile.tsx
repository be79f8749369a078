import { FileUp, Trash2 } from 'lucide-react';
import { useState, type ChangeEvent } from 'react';
import type { BRAND_FILES } from '../../../../src/catalog/brand.ts';
import { Reason } from '../../../ui/Tone.tsx';
import { acceptedFor, brandPathFor } from '../../brand/brand-input.ts';
import { setBrand } from '../edits/brand.ts';
import { refusalIn } from '../state/catalog-edits.ts';
import { useCatalogJson, useEditor } from '../state/editor.ts';

/** Picks one of the brand's files, and stores it with the catalog. */
export function BrandFile({ field, label }: { field: (typeof BRAND_FILES)[number]; label: string }) {
  const { session, saver, act } = useEditor();
  const path = useCatalogJson().brand?.[field];
  const [refusal, setRefusal] = useState<string>();
  const kind = field === 'fontFile' ? 'font' : 'picture';
  async function take(file: File): Promise<void> {
    const stored = await brandPathFor(file, kind);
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
            accept={acceptedFor(kind)}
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
