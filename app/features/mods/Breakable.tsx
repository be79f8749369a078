/** A path that wraps after its slashes. */
export function Breakable({ children }: { children: string }) {
  return children.split(/(?<=\/)/).flatMap((step, at) => [step, <wbr key={at} />]);
}
