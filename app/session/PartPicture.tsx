import { Box, CircleSlash2 } from 'lucide-react';
import { useState } from 'react';
import { useSession } from './context.tsx';

/** The picture of a part or preset, or an icon where it has none. Without `of`, it shows the icon of an empty slot. */
export function PartPicture({ of }: { of: { picture?: string } | undefined }) {
  const { files } = useSession().source;
  const [failed, setFailed] = useState<string>();
  const picture = of?.picture === failed ? undefined : of?.picture;
  const Icon = of ? Box : CircleSlash2;
  return (
    <span className="picture">
      {picture ? <img src={files.urlOf(picture)} alt="" loading="lazy" onError={() => setFailed(picture)} /> : <Icon />}
    </span>
  );
}
