/** Components that load on demand. React's `lazy` cannot try again, and holds a component back for 300 ms. */
import { useEffect, useState, type ComponentType } from 'react';
import { loadOnDemand, loadWithStatus, type LoadStatus, type OnDemand } from './load-on-demand.ts';
import { useNotices } from './notices.ts';

type ComponentModule<Props> = { default: ComponentType<Props> };

/** Loads a module while the calling component is mounted. `wanted` must be the same object on each render. */
export function useOnDemand<Module>(wanted: OnDemand<Module>): { module?: Module; status?: LoadStatus } {
  const [status, setStatus] = useState<LoadStatus>();
  const [module, setModule] = useState<Module>();
  useEffect(() => void loadWithStatus(wanted, setStatus).then(setModule), [wanted]);
  return { module, status };
}

export function LoadStatusLine({ tone, text, actions }: LoadStatus) {
  return (
    <div key={tone} className="load-status row" role={tone === 'note' ? 'status' : 'alert'}>
      <span className={`grow ${tone}`}>{text}</span>
      {actions?.map(({ label, run }) => (
        <button key={label} className="button small" onClick={run}>
          {label}
        </button>
      ))}
    </div>
  );
}

/** Makes a component that loads when it is first rendered. Until then, its status stands in its place. */
export function onDemand<Props extends object>(what: string, load: () => Promise<ComponentModule<Props>>) {
  let loaded: ComponentModule<Props> | undefined;
  const wanted = { what, load: async () => (loaded ??= await load()) };
  return function OnDemandComponent(props: Props) {
    const { module = loaded, status } = useOnDemand(wanted);
    return module ? <module.default {...props} /> : status && <LoadStatusLine {...status} />;
  };
}

/** For a dialog that loads when it is opened. `Dialog` is present while it is open, and the status is a notice. */
export function useDialog<Props>(what: string, load: () => Promise<ComponentModule<Props>>) {
  const notices = useNotices();
  const [module, setModule] = useState<ComponentModule<Props>>();
  return {
    Dialog: module?.default,
    open: () => void loadOnDemand(notices, what, load).then(setModule),
    close: () => setModule(undefined),
  };
}
