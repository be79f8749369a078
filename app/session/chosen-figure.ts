import { createStore, useStore } from 'zustand';
import type { FigureName } from '../../src/figures/figures.ts';
import { useSession } from './context.tsx';
import { perSession } from './session.ts';

export interface ChosenFigure {
  /** The figure that the cards show. It is the last one that the user has opened, other than the price. */
  name?: FigureName;
  /** The id of the circuit that lap times are for. Without one, it is the catalog's first. */
  circuit?: string;
}

export const chosenFigureOf = perSession(() => createStore<ChosenFigure>(() => ({})));

export function useChosenFigure(): ChosenFigure {
  return useStore(chosenFigureOf(useSession()));
}
