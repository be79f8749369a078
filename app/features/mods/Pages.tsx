import { PanelFrame } from '../../ui/PanelFrame.tsx';
import { Files } from './Files.tsx';
import { Inspector } from './Inspector.tsx';
import type { ModPage } from './Mods.tsx';
import { mod } from './open.ts';
import { Problems } from './Problems.tsx';

const PAGES = {
  files: { title: 'Files', summary: 'This mod is kept in this browser.', Page: Files },
  inspector: {
    title: 'Inspector',
    summary: 'The merged sections, and the part that each value came from.',
    Page: Inspector,
  },
  problems: { title: 'Problems', summary: "Of the mod's files, and of the parts that are fitted.", Page: Problems },
};

export default function Pages({ page }: { page: ModPage }) {
  const { title, summary, Page } = PAGES[page];
  return (
    <PanelFrame trail={[mod.vehicle.name]} title={title} summary={summary}>
      <Page />
    </PanelFrame>
  );
}
