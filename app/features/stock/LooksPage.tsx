import { FileUp } from 'lucide-react';
import { useState } from 'react';
import { TYRE_DESIGNS, WHEEL_DESIGNS, type DesignInfo } from '../../../src/fitment/designs.ts';
import type { Design } from '../../../src/stock/designs.ts';
import { counted } from '../../../src/stock/text/limits.ts';
import { foldText } from '../../../src/stock/text/words.ts';
import { useSession } from '../../session/context.tsx';
import { PartPicture } from '../../session/PartPicture.tsx';
import { Search } from '../../ui/Search.tsx';
import { usePaging } from '../../ui/use-paging.tsx';
import type { PageProps } from './stock-import.ts';

const OWN_MODEL = 'own';
const SOURCES = { chosen: 'your choice', words: 'matched by its words', default: 'no words describe it' };

function DesignRow({ job, design }: Pick<PageProps, 'job'> & { design: Design }) {
  const { name, kind, likeness, model, source, count } = design;
  const example = useSession().catalog.parts.find(
    ({ generated }) => generated?.design === likeness && !generated.likeness && !generated.scaled,
  );
  const likenesses: Record<string, DesignInfo> = kind === 'wheel' ? WHEEL_DESIGNS : TYRE_DESIGNS;
  return (
    <li>
      <PartPicture of={(!model && example) || {}} />
      <span className="grow">
        <b>{name}</b>
        <small>
          {counted(count, kind)} · {SOURCES[source]}
        </small>
      </span>
      <select
        className="field"
        aria-label={`Likeness of ${name}`}
        value={model ? OWN_MODEL : likeness}
        onChange={({ target }) => job.chooseLook({ design: name, likeness: target.value })}
      >
        {model && <option value={OWN_MODEL}>Your own model</option>}
        {Object.entries(likenesses).map(([key, info]) => (
          <option key={key} value={key}>
            {info.name}
          </option>
        ))}
      </select>
      <label className="button" data-unused={kind === 'tyre' || undefined}>
        <FileUp /> Model
        <input
          className="unseen"
          type="file"
          accept=".glb,.gltf"
          aria-label={`Model of ${name}`}
          onChange={({ target }) => {
            if (target.files?.[0]) job.chooseModel(name, target.files[0]);
            target.value = '';
          }}
        />
      </label>
    </li>
  );
}

export function LooksPage({ job, preview }: PageProps) {
  const [search, setSearch] = useState('');
  const [designs, more] = usePaging(
    preview.designs.filter(({ name }) => foldText(name).includes(foldText(search.trim()))),
    30,
  );
  return (
    <>
      <p className="muted">
        Each product is drawn at its true size in a similar design, and is labelled as a likeness. Choose another, or
        give a wheel a .glb model of its own.
      </p>
      <Search label="Find a design" value={search} onChange={setSearch} />
      <ul className="stock-list stock-looks" aria-label="Designs">
        {designs.map((design) => (
          <DesignRow key={`${design.kind} ${design.name}`} job={job} design={design} />
        ))}
      </ul>
      {more}
    </>
  );
}
