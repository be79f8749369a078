import type { DashboardLayout } from '../cabin/dashboard-layout.ts';

/** The cabin's hard points, which the shell, the doors, the dashboards and the seats' mounts share. */
export const CABIN: DashboardLayout = {
  width: 1.58,
  cowl: { y: 1.315, z: 1.16, sweep: 0.15 },
  seat: [0.41, 0.66, 0.1],
  tunnel: { halfWidth: 0.17, top: 0.92, endZ: -0.22 },
};
