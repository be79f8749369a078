import { Box, CircleSlash2 } from 'lucide-react';
import { useState } from 'react';
import { useSession } from './context.tsx';

/** The picture of a part or preset, or an icon where it has none. Without `of`, it shows the icon of an empty slot. */
export function PartPicture({ of }: { of: { picture?: string } | undefined }) {
  const { source, catalog } = useSession();
  const urlOf = (name: string) =>
    catalog.index.source.shop ? source.files.shopPictureUrlOf(name) : source.files.urlOf(name);
  const [failed, setFailed] = useState<string>();
  const picture = of?.picture === failed ? undefined : of?.picture;
  const Icon = of ? Box : CircleSlash2;
  return (
    <span className="picture">
      {picture ? (
        <img
          src={urlOf(picture)}
          alt=""
          referrerPolicy="no-referrer"
          loading="lazy"
          onError={() => setFailed(picture)}
        />
      ) : (
        <Icon />
      )}
    </span>
  );
}
