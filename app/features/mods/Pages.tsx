import { PanelFrame } from '../../ui/PanelFrame.tsx';
import { Files } from './Files.tsx';
import { Inspector } from './Inspector.tsx';
import { useMod } from './open-mod.ts';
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

export type ModPage = keyof typeof PAGES;

export function Pages({ page }: { page: string }) {
  const mod = useMod();
  const { title, summary, Page } = PAGES[page as ModPage];
  return (
    <PanelFrame trail={[mod.vehicle.name]} title={title} summary={summary}>
      <Page />
    </PanelFrame>
  );
}
