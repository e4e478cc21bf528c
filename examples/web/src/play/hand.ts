// A piece that is lifted off the sheet. The package says what it covers and whether it fits.

import type { Board, Piece, Preview, Request } from "grid-games";
import { bounds, clamp, nameAt, placeOf, type Place } from "../board/cells";

export class Hand {
  /** The cells that it is over. */
  readonly cells: Place[];
  readonly preview: Preview;
  readonly request: Request;

  constructor(
    private readonly board: Board,
    private readonly look: (request: Request) => Preview,
    readonly piece: Piece,
    /** Where its head or its first deck is. */
    readonly anchor: Place = placeOf(board, piece.head ?? piece.cells[0] ?? ""),
    private readonly turns = 0,
  ) {
    this.request = { type: "move", from: piece.cells[0] ?? "", to: nameAt(board, anchor), turns };
    this.preview = look(this.request);
    this.cells = [
      ...this.preview.cells.map((cell) => placeOf(board, cell)),
      ...this.preview.off_board,
    ];
  }

  /** Shifted, as far as the edges allow. */
  moved(by: Place): Hand {
    const [least, most] = bounds(this.cells);
    const along = (axis: 0 | 1, { length }: string[]): number => {
      const shift = clamp(by[axis], -least[axis], length - 1 - most[axis]);
      return clamp(this.anchor[axis] + shift, 0, length - 1);
    };
    const anchor = [along(0, this.board.rows), along(1, this.board.columns)] as const;
    return new Hand(this.board, this.look, this.piece, anchor, this.turns);
  }

  /** Turned about its middle, which is what the eye expects. */
  turned(): Hand {
    const swung = new Hand(this.board, this.look, this.piece, this.anchor, this.turns + 1);
    const [[a, b], [c, d]] = [bounds(this.cells), bounds(swung.cells)];
    const back = (axis: 0 | 1): number => Math.trunc((a[axis] + b[axis] - c[axis] - d[axis]) / 2);
    return swung.moved([back(0), back(1)]);
  }
}
