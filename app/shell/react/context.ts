import { createContext, use } from 'react';
import type { Controller } from '../guest/controller.ts';

export const ControllerContext = createContext<Controller | undefined>(undefined);

export function useController(): Controller {
  const controller = use(ControllerContext);
  if (!controller) throw new Error("Coachwork's hooks work inside a ConfiguratorProvider, a Configurator or a Viewer.");
  return controller;
}
