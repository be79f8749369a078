import { Box, CircleSlash2 } from 'lucide-react';
import { useState } from 'react';
import { useSession } from './context.tsx';

interface PartPictureProps {
  of: { picture?: string } | undefined;
  /** The picture to show if it has none, or if its own does not load. */
  fallback?: string;
}

/** The picture of a part or preset, or an icon where it has none. Without `of`, it shows the icon of an empty slot. */
export function PartPicture({ of, fallback }: PartPictureProps) {
  const { source, catalog } = useSession();
  const urlOf = (name: string) =>
    catalog.index.source.shop ? source.files.shopPictureUrlOf(name) : source.files.urlOf(name);
  const [failed, setFailed] = useState<readonly string[]>([]);
  const picture = [of?.picture, fallback].find((name) => name && !failed.includes(name));
  const Icon = of ? Box : CircleSlash2;
  return (
    <span className="picture">
      {picture ? (
        <img
          src={urlOf(picture)}
          alt=""
          referrerPolicy="no-referrer"
          loading="lazy"
          onError={() => setFailed([...failed, picture])}
        />
      ) : (
        <Icon />
      )}
    </span>
  );
}
