import { Settings2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useSession } from '../../session/context.tsx';
import { Popover } from '../../ui/Popover.tsx';
import { Segments } from '../../ui/Segments.tsx';
import { preferencesOf } from './preferences.ts';

/** `children` are further sections of the menu. */
export function SettingsMenu({ children }: { children?: ReactNode }) {
  const store = preferencesOf(useSession());
  const { units, theme } = useStore(store);
  return (
    <Popover label="Settings" className="button quiet icon" button={<Settings2 />}>
      {() => (
        <div className="sheet">
          <h2>Units</h2>
          <Segments
            label="Units"
            options={[
              ['metric', 'Metric'],
              ['us', 'US'],
            ]}
            value={units}
            onChange={(chosen) => store.setState({ units: chosen })}
          />
          <h2>Theme</h2>
          <Segments
            label="Theme"
            options={[
              ['system', 'System'],
              ['light', 'Light'],
              ['dark', 'Dark'],
            ]}
            value={theme}
            onChange={(chosen) => store.setState({ theme: chosen })}
          />
          {children}
        </div>
      )}
    </Popover>
  );
}
