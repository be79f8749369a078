import * as z from 'zod/mini';
import { create } from 'zustand';

const KEY = 'coachwork.preferences.1';
const schema = z.object({
  units: z.enum(['metric', 'us']),
  theme: z.enum(['system', 'light', 'dark']),
  name: z.optional(z.string()),
});
export type Preferences = z.infer<typeof schema>;

function stored(): Preferences {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(KEY) ?? ''));
  } catch {
    return { units: 'metric', theme: 'system' };
  }
}

export const usePreferences = create<Preferences>(stored);

document.documentElement.dataset.theme = usePreferences.getState().theme;
usePreferences.subscribe((preferences) => {
  document.documentElement.dataset.theme = preferences.theme;
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences));
  } catch {
    // They still hold for this visit. Saving the build reports the storage's trouble.
  }
});
