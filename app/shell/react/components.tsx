import { use, useEffect, useLayoutEffect, useRef, type ReactElement } from 'react';
import { attachView } from '../guest/view.ts';
import { ControllerContext, useController } from './context.ts';
import type { ConfiguratorProps, ProviderProps, ViewerProps } from './props.ts';
import { useOwnController } from './use-own-controller.ts';

/** Opens a catalog for the hooks, and for one `Viewer` or `Configurator` anywhere inside it. It draws nothing itself. */
export function ConfiguratorProvider(props: ProviderProps): ReactElement {
  const controller = useOwnController(props);
  useEffect(() => controller.want(false), [controller]);
  return <ControllerContext value={controller}>{props.children}</ControllerContext>;
}

function View({ panels, poster, loading, className, style, children }: ConfiguratorProps): ReactElement {
  const controller = useController();
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => controller.configure({ panels, poster, loading }), [controller, panels, poster, loading]);
  useEffect(() => (element.current ? attachView(element.current, controller) : undefined), [controller]);
  return (
    <>
      <div ref={element} className={className} style={style} data-coachwork="" />
      {children}
    </>
  );
}

function Standalone(props: ConfiguratorProps): ReactElement {
  return (
    <ControllerContext value={useOwnController(props)}>
      <View {...props} />
    </ControllerContext>
  );
}

/** The whole configurator. Its children follow it in the page, and can use the hooks. */
export function Configurator(props: ConfiguratorProps): ReactElement {
  return use(ControllerContext) ? <View {...props} /> : <Standalone {...props} />;
}

/** The 3D view with no panels. */
export function Viewer(props: ViewerProps): ReactElement {
  return <Configurator {...props} panels="none" />;
}
