import type { Size } from "@/ui";
import type { Board } from "../model/board";

/** All in CSS pixels for a square. */
const LARGEST = 92;
const SMALLEST_PLAYABLE = 13;
const PANNING = 24;
const SMALLEST = 2;

/** Which part of the board is in view: all of it if that is playable, else the pusher's part. */
export class Camera {
  x = 0;
  y = 0;
  cell = 1;
  private size: Size = { width: 0, height: 0 };
  private chosen?: number;

  constructor(private readonly board: Board) {}

  get fitting(): number {
    const { width, height } = this.size;
    return Math.max(SMALLEST, Math.min(LARGEST, width / this.board.columns, height / this.board.rows));
  }

  resize(size: Size): void {
    this.size = size;
    const usual = this.fitting >= SMALLEST_PLAYABLE ? this.fitting : PANNING;
    this.cell = Math.max(this.fitting, this.chosen ?? usual);
    this.pan(0, 0);
  }

  /** Keeps the point (x, y) where it is. */
  zoom(factor: number, x = this.size.width / 2, y = this.size.height / 2): void {
    const cell = Math.max(this.fitting, Math.min(LARGEST, this.cell * factor));
    this.x = x - ((x - this.x) * cell) / this.cell;
    this.y = y - ((y - this.y) * cell) / this.cell;
    this.cell = cell;
    this.chosen = cell > this.fitting ? cell : 0;
    this.pan(0, 0);
  }

  pan(dx: number, dy: number): void {
    const within = (offset: number, length: number, room: number) =>
      length <= room ? (room - length) / 2 : Math.min(0, Math.max(room - length, offset));
    this.x = within(this.x + dx, this.board.columns * this.drawnCell, this.size.width);
    this.y = within(this.y + dy, this.board.rows * this.drawnCell, this.size.height);
  }

  /** Whole device pixels, so that squares join without seams. */
  get drawnCell(): number {
    return Math.max(1, Math.floor(this.cell * devicePixelRatio)) / devicePixelRatio;
  }

  /** Pans just enough to keep a square out of the outer third of the view. */
  follow(column: number, row: number): void {
    const shift = (centre: number, room: number) =>
      Math.min(Math.max(centre, room * 0.3), room * 0.7) - centre;
    this.pan(
      shift(this.x + (column + 0.5) * this.drawnCell, this.size.width),
      shift(this.y + (row + 0.5) * this.drawnCell, this.size.height),
    );
  }
}
