import type { Root } from 'react-dom/client';
import { EditInvitation } from '../features/editor/EditButton.tsx';
import { onDemand } from '../ui/OnDemand.tsx';
import { viewerOf } from '../viewer/session-viewer.ts';
import { Screen, type ScreenProps } from './Screen.tsx';
import { SiteMark } from './SiteMark.tsx';
import { TopBar } from './TopBar.tsx';

const Showcase = onDemand('The shared build', () => import('../features/showcase/Showcase.tsx'));

type ConfiguratorProps = Omit<ScreenProps, 'bar'> & Partial<ScreenProps>;

/** Renders a session in a React root, until the session is disposed of. A `bar` replaces the top bar. */
export function mountConfigurator(root: Root, { bar = <TopBar />, ...props }: ConfiguratorProps): void {
  viewerOf(props.session).prefetch();
  const showcase = (
    <Showcase>
      <SiteMark />
    </Showcase>
  );
  root.render(<Screen bar={bar} showcase={showcase} whenEmpty={<EditInvitation />} {...props} />);
  props.session.onDispose(() => root.unmount());
}
