// A browser lets an element be only so tall, so a long file scrolls on a shorter track. An
// "offset" is in pixels of the whole file, and a "position" in pixels of the track.

export const MAX_TRACK_PX = 4_000_000;

// Near either end the two move alike, so that a wheel or a finger can reach the last line.
const EDGE_PX = 20_000;

/**
 * Maps a point between 0 and `from` to one between 0 and `to`.
 * @param {number} point
 * @param {number} from
 * @param {number} to
 */
export function rescale(point, from, to) {
  if (from === to || point <= EDGE_PX) return point;
  if (point >= from - EDGE_PX) return to - (from - point);
  return Math.round(EDGE_PX + ((point - EDGE_PX) * (to - 2 * EDGE_PX)) / (from - 2 * EDGE_PX));
}
