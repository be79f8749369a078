import { FileUp, FolderOpen } from 'lucide-react';
import type { ChangeEvent, ReactNode } from 'react';
import type { Picked } from '../../../src/catalog/files/bundle.ts';
import { pickedFiles } from './picked-files.ts';

/** The buttons that pick files. The whole page takes drops. */
export function DropZone({ onPick, children }: { onPick: (files: Picked[]) => void; children: ReactNode }) {
  const onChange = ({ target }: ChangeEvent<HTMLInputElement>) => {
    const files = pickedFiles(target.files ?? []);
    // Clearing the input lets the user pick the same files again after fixing them.
    target.value = '';
    if (files.length > 0) onPick(files);
  };
  return (
    <div className="drop-zone">
      {children}
      <div className="row">
        <label className="button primary">
          <FileUp /> Open files
          <input className="unseen" type="file" multiple onChange={onChange} />
        </label>
        <label className="button">
          <FolderOpen /> Open a folder
          <input className="unseen" type="file" {...{ webkitdirectory: '' }} onChange={onChange} />
        </label>
      </div>
    </div>
  );
}
