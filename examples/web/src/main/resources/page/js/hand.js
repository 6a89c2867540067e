const kind = ({ letter, blank }) => (blank ? '?' : letter);

const isSameKind = (a, b) => kind(a) === kind(b);

/** The difference of two multisets of tiles. All blanks are equal, whatever they stand for. */
export function without(tiles, others) {
  const left = [...tiles];
  for (const other of others) {
    const at = left.findIndex((face) => isSameKind(face, other));
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}

/** Loose tiles, in a hand or a pool. Each keeps its place until it leaves, and newcomers fill the gaps. */
export class Hand {
  /** A tile with an `id`, or a gap. Those of the latest draw are `fresh`. */
  places = [];
  /** The id of the tile that is about to leave, where several are alike. */
  leaving;
  #lastId = 0;

  get tiles() {
    return this.places.filter(Boolean);
  }

  /** Adds and removes tiles until it holds exactly `wanted`. Those in `drawn` are marked as fresh. */
  match(wanted, drawn = []) {
    const [gone, come] = [without(this.tiles, wanted), without(wanted, this.tiles)];
    for (const face of gone) {
      const alike = this.tiles.filter((each) => isSameKind(each, face));
      this.places[this.places.indexOf(alike.find(({ id }) => id === this.leaving) ?? alike[0])] = undefined;
    }
    if (drawn.length > 0) this.tiles.forEach((face) => (face.fresh = false));
    const returned = without(come, drawn);
    returned.forEach((face) => this.#add(face, false));
    without(come, returned).forEach((face) => this.#add(face, true));
    this.places.length = this.places.findLastIndex(Boolean) + 1;
  }

  #add(face, fresh) {
    const gap = this.places.findIndex((place) => !place);
    this.places[gap < 0 ? this.places.length : gap] = { ...face, fresh, id: String(++this.#lastId) };
  }
}
