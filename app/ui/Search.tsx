import { Search as Lens } from 'lucide-react';

interface SearchProps {
  label: string;
  value: string;
  onChange: (text: string) => void;
  onEnter?: () => void;
}

export function Search({ label, value, onChange, onEnter }: SearchProps) {
  return (
    <label className="search">
      <Lens />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={({ key }) => key === 'Enter' && onEnter?.()}
      />
    </label>
  );
}
