import { Fragment, type JSX } from 'preact';
import type { Board, Grid } from '#engine/lights-out/board.ts';
import { Label } from './Label.tsx';
import { outline, type Place, type Sign } from './lights-places.ts';

const ARROW = 'M-.25 0h.5m-.12-.12.12.12-.12.12m-.26-.24-.12.12.12.12';
const PADLOCK = 'M-.13-.02h.26v.19h-.26z';
const GLYPHS: Record<Sign, string> = {
  plain: '',
  'row-arrow': ARROW,
  'column-arrow': ARROW,
  'diagonal-arrow': ARROW,
  circle: 'M-.23 0a.23.23 0 0 0 .46 0a.23.23 0 0 0-.46 0',
  lock: `${PADLOCK}m.05 0v-.07a.08.08 0 0 1 .16 0v.07v-.07a.08.08 0 0 0-.16 0`,
  opened: `${PADLOCK}m.21 0v-.09a.08.08 0 0 1 .16 0v.04`,
  cross: 'M-.22 0h.44M0-.22v.44',
  dot: 'M-.07 0a.07.07 0 0 0 .14 0a.07.07 0 0 0-.14 0',
};

function Glyph({ place, grid, on }: { place: Place; grid: Grid; on: boolean }): JSX.Element | null {
  const { x, y, sign } = place;
  if (sign === 'plain') return null;
  const turns: Partial<Record<Sign, number>> = {
    'column-arrow': grid === 'hex' ? 120 : 90,
    'diagonal-arrow': 60,
  };
  return (
    <g class={`glyph ${sign}${on ? ' on' : ''}`}>
      {sign === 'lock' &&
        ['rim', 'rim stripes'].map((name) => <path key={name} class={name} d={outline(place, grid, 0.79)} />)}
      <path d={GLYPHS[sign]} transform={`translate(${x} ${y}) rotate(${turns[sign] ?? 0})`} />
    </g>
  );
}

/** How far from the middle a letter goes, to make room for a sign. A circle has room inside. */
const INSETS: Partial<Record<Sign, number>> = { circle: 0, lock: 0.18, 'row-arrow': 0.28, cross: 0.27 };
const corner = (sign: Sign): number => INSETS[sign] ?? 0.24;

/** A tile's sign and letter, if it has either. On a crowded board the letter goes in a corner. */
export function faceOf(
  place: Place,
  grid: Grid,
  on: boolean,
  isCrowded: boolean,
  name?: string,
): JSX.Element | undefined {
  const { cell, x, y, sign } = place;
  if (!name && sign === 'plain') return undefined;
  const inset = isCrowded ? corner(sign) : 0;
  return (
    <Fragment key={cell}>
      <Glyph {...{ place, grid, on }} />
      {name && (
        <Label class={on ? 'name on' : 'name'} x={x - inset} y={y + inset} size={isCrowded ? 0.26 : 0.4}>
          {name}
        </Label>
      )}
    </Fragment>
  );
}

const halo = ({ cell, x, y }: Place): JSX.Element => <circle key={cell} cx={x} cy={y} r="0.72" />;

/** One lit lamp, apart from its board. */
export const glowingLamp = (place: Place, grid: Grid): JSX.Element => (
  <g class="halos" fill="url(#paint-halo)">
    {halo(place)}
    <path fill="url(#paint-lamp)" d={outline(place, grid, 0.86)} />
  </g>
);

interface GlowingLampsProps {
  board: Board;
  places: readonly Place[];
  /** False for a lamp that a ripple draws. */
  isStill(place: Place): boolean;
}

export function GlowingLamps({ board, places, isStill }: GlowingLampsProps): JSX.Element {
  const tiles = places.filter(({ tile }) => tile);
  return (
    <>
      <g class="halos" fill="url(#paint-halo)">
        {tiles.filter((place) => place.tile?.lit && isStill(place)).map(halo)}
      </g>
      <g class="lamps" data-concept="light" fill="url(#paint-lamp)">
        {tiles.map((place) => (
          <path
            key={place.cell}
            class={place.tile?.lit ? 'on' : undefined}
            d={outline(place, board.grid, 0.86)}
            display={isStill(place) ? undefined : 'none'}
          />
        ))}
      </g>
    </>
  );
}
