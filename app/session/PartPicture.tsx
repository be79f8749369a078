import { Box, CircleSlash2 } from 'lucide-react';
import { useState } from 'react';
import { assetUrl } from './session.ts';

/** The picture of a part or preset, or a sign where there is none. With no subject, the sign of an empty slot. */
export function Picture({ of }: { of: { picture?: string } | undefined }) {
  const [failed, setFailed] = useState<string>();
  const picture = of?.picture === failed ? undefined : of?.picture;
  const Sign = of ? Box : CircleSlash2;
  return (
    <span className="picture">
      {picture ? <img src={assetUrl(picture)} alt="" loading="lazy" onError={() => setFailed(picture)} /> : <Sign />}
    </span>
  );
}
