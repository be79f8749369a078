import { Search as Lens } from 'lucide-react';

function plain(text: string): string {
  return text.normalize('NFD').replaceAll(/\p{M}/gu, '').replaceAll('×', 'x').toLowerCase();
}

/** Tests whether some texts hold every word of a query, whatever the case and accents. */
export function matcher(query: string): (...texts: (string | undefined)[]) => boolean {
  const words = plain(query).split(/\s+/).filter(Boolean);
  return (...texts) => {
    const all = words.length > 0 ? plain(texts.join(' ')) : '';
    return words.every((word) => all.includes(word));
  };
}

export function Search({ label, value, onChange }: { label: string; value: string; onChange: (text: string) => void }) {
  return (
    <label className="search">
      <Lens />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}
