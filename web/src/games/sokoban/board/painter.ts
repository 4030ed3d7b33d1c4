import { type Board, columnOf, type Direction, rowOf, squareAt } from "../model/board";
import * as art from "./art";

/** Where the board lies on a canvas, in its own pixels. */
export interface View {
  x: number;
  y: number;
  cell: number;
}

const MAX_SPRITES = 1500;
const sprites = new Map<string, HTMLCanvasElement>();

/** Puts pictures on squares. Each is drawn once for its size, and then only copied. */
export class Painter {
  private readonly colours: art.Palette;

  constructor(
    private readonly pen: art.Pen,
    private readonly board: Board,
    private readonly view: View,
    private readonly isDark: boolean,
  ) {
    this.colours = art.palette(isDark);
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  }

  /** Draws on `square`, or `share` of the way from there to `towards`. */
  put(name: string, draw: (pen: art.Pen) => void, square: number, towards = square, share = 0): void {
    const { board, view, pen } = this;
    const between = (axis: typeof rowOf) => axis(board, square) * (1 - share) + axis(board, towards) * share;
    const x = Math.round(view.x + between(columnOf) * view.cell);
    const y = Math.round(view.y + between(rowOf) * view.cell);
    if (x <= -view.cell || y <= -view.cell || x >= pen.canvas.width || y >= pen.canvas.height) return;
    pen.drawImage(this.sprite(name, draw), x, y);
  }

  crate(kind: art.Crate, square: number, towards?: number, share?: number): void {
    this.put(kind, (pen) => art.drawCrate(pen, kind), square, towards, share);
  }

  worker(
    facing: Direction,
    pushing: boolean,
    stride: number,
    square: number,
    towards?: number,
    share?: number,
  ) {
    const draw = (pen: art.Pen) => art.drawWorker(pen, facing, pushing, stride);
    this.put(`worker${facing}${pushing}${stride}`, draw, square, towards, share);
  }

  /** Floor, walls, goals and decoration; `dead` squares get a faint cross. */
  ground(dead?: Uint8Array): void {
    const { board, view, pen, colours } = this;
    const first = (offset: number) => Math.max(0, Math.floor(-offset / view.cell));
    for (let row = first(view.y); row < board.rows && view.y + row * view.cell < pen.canvas.height; row++) {
      for (let column = first(view.x); column < board.columns; column++) {
        if (view.x + column * view.cell >= pen.canvas.width) break;
        const square = squareAt(board, column, row) ?? 0;
        this.base(square, (column + row) % 2, (column * 7 + row * 5) % 3);
        if (!dead?.[square]) continue;
        this.put(
          "dead",
          (on) => art.line(on, `${colours.bricks[0]}70`, 4, "m43 43 14 14m0-14L43 57"),
          square,
        );
      }
    }
  }

  /** The boxes and the pusher where the level's rows have them. */
  start(): void {
    const { board } = this;
    for (const square of board.boxes) this.crate(board.goal[square] ? "home" : "loose", square);
    for (const found of board.signs.matchAll(/[@+]/g)) this.worker(3, false, 0, found.index);
  }

  private base(square: number, odd: number, variant: number): void {
    const { board, colours } = this;
    const sign = board.signs.charAt(square);
    const joins = board.steps.map((step) => board.signs[square + step] === "#");
    if (sign === "#") {
      // Rounded corners show the floor behind them.
      board.steps.forEach((step, side) => {
        const next = board.steps[(side + 1) % 4] ?? 0;
        if (!board.floor[square + step] && !board.floor[square + next]) return;
        const [x, y] = [side === 1 || side === 2 ? 80 : 0, side >= 2 ? 80 : 0];
        this.put(`corner${side}`, (pen) => art.drawCorner(pen, colours, x, y), square);
      });
      this.put(`wall${joins}${variant}`, (pen) => art.drawWall(pen, colours, joins, variant), square);
      return;
    }
    if (board.floor[square]) {
      const [left = false, above = false] = joins;
      this.put(`floor${odd}${above}${left}`, (pen) => art.drawFloor(pen, colours, odd, above, left), square);
    }
    if (".+*".includes(sign)) this.put("goal", (pen) => art.drawGoal(pen, colours), square);
    if (!board.floor[square] && "$*".includes(sign)) this.crate(sign === "*" ? "home" : "loose", square);
  }

  private sprite(name: string, draw: (pen: art.Pen) => void): HTMLCanvasElement {
    const { cell } = this.view;
    const key = `${name} ${cell} ${this.isDark}`;
    let canvas = sprites.get(key);
    if (canvas) return canvas;
    if (sprites.size > MAX_SPRITES) sprites.clear();
    canvas = Object.assign(document.createElement("canvas"), { width: cell, height: cell });
    const pen = canvas.getContext("2d");
    pen?.scale(cell / 100, cell / 100);
    if (pen) draw(pen);
    sprites.set(key, canvas);
    return canvas;
  }
}

/** Paints a level's start on a canvas that it sizes to fit. */
export function paintLevel(canvas: HTMLCanvasElement, board: Board, cell: number, isDark: boolean) {
  Object.assign(canvas, { width: board.columns * cell, height: board.rows * cell });
  const pen = canvas.getContext("2d");
  const painter = pen && new Painter(pen, board, { x: 0, y: 0, cell }, isDark);
  painter?.ground();
  painter?.start();
  return painter;
}
