import { ChevronRight } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { matcher } from '../../../ui/search-words.ts';
import { Search } from '../../../ui/Search.tsx';
import { solidsUnder, titleOf, upFrom, type Body, type Piece } from '../geometry/pieces.ts';
import { Checkbox, toggled } from '../controls/Choices.tsx';

const LISTED = 300;
const SEARCH_FROM = 12;

interface PieceListProps {
  body: Body;
  chosen: readonly Piece[];
  onChoose: (pieces: Piece[]) => void;
  onPoint: (piece: Piece | undefined) => void;
}

/** Selecting a node also selects its descendants, unless they are most of the model, as they are for a body at the root. */
export function piecesSelectedBy(piece: Piece, { drawn }: Body): readonly Piece[] {
  const all = solidsUnder(piece).filter((solid) => drawn.has(solid) === drawn.has(piece) || piece.shapes.length === 0);
  return piece.shapes.length > 0 && all.length > drawn.size / 2 ? [piece] : all;
}

/** Lists the model's nodes. The ancestors of the first chosen node start expanded. */
export function PieceList({ body, chosen, onChoose, onPoint }: PieceListProps) {
  const [query, setQuery] = useState('');
  const [turned, setTurned] = useState<ReadonlyMap<Piece, boolean>>(new Map());
  const list = useRef<HTMLUListElement>(null);
  const [first] = chosen;
  useEffect(() => {
    // Only the list scrolls, and only to a piece that was clicked on the model.
    const [box, row] = [list.current, first && list.current?.querySelector(':checked')];
    if (box && row && !box.matches(':focus-within'))
      box.scrollTop += row.getBoundingClientRect().top - box.getBoundingClientRect().top - 40;
  }, [first]);
  const [picked, matches] = [new Set(chosen), matcher(query)];
  const isLarge = (piece: Piece) =>
    solidsUnder(piece).length > body.drawn.size / 2 || body.pieces.length <= SEARCH_FROM;
  const leading = new Set(chosen.slice(0, 1).flatMap(({ parent }) => upFrom(parent)));
  const isOpen = (piece: Piece) => turned.get(piece) ?? (leading.has(piece) || isLarge(piece));
  const rows = body.pieces.filter(
    (piece) => solidsUnder(piece).length > 0 && (query ? matches(titleOf(piece)) : upFrom(piece.parent).every(isOpen)),
  );
  return (
    <>
      {body.pieces.length > SEARCH_FROM && <Search label="Search pieces" value={query} onChange={setQuery} />}
      <ul ref={list} className="pieces" aria-label="Pieces">
        {rows.slice(0, LISTED).map((piece) => {
          const meant = piecesSelectedBy(piece, body);
          return (
            <li
              key={piece.index}
              className="row"
              style={{ paddingLeft: query ? 0 : Math.min(upFrom(piece.parent).length, 8) * 14 }}
            >
              <Checkbox
                isOn={picked.has(piece) || meant.every((solid) => picked.has(solid))}
                onChange={(isOn) => onChoose(toggled(chosen, meant, isOn))}
                onPoint={(isOver) => onPoint(isOver ? piece : undefined)}
              >
                {titleOf(piece)}{' '}
                {!meant.some((solid) => body.drawn.has(solid)) && <span className="badge">Taken out</span>}
              </Checkbox>
              {piece.children.length > 0 && !query && (
                <button
                  className="button quiet small icon"
                  aria-label={`Inside ${titleOf(piece)}`}
                  aria-expanded={isOpen(piece)}
                  onClick={() => setTurned(new Map(turned).set(piece, !isOpen(piece)))}
                >
                  <ChevronRight />
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {rows.length > LISTED && <small>Search to find the other {rows.length - LISTED}.</small>}
    </>
  );
}
