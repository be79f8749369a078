/** The entry `coachwork/react`. Every export is listed in `docs/reference/react.md`, and a released name never changes. */

export { Configurator, ConfiguratorProvider, Viewer } from './components.tsx';
export { useAssembly, useConfigurator, useLoadError, useSelection, useSnapshot } from './hooks.ts';
export { useCandidates } from './use-candidates.ts';
export type { Candidate } from './candidate.ts';
export type { ConfiguratorHandle, ConfiguratorProps, ProviderProps, ViewerProps } from './props.ts';
