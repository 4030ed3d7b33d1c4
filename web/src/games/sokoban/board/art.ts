import type { Direction } from "../model/board";

/** Every picture is drawn into a square of 100 × 100. */
export type Pen = CanvasRenderingContext2D;

const LIGHT = {
  floor: ["#f0e2c2", "#ead9b4"],
  joint: "#d9c49a",
  shade: "#5b3a21",
  bricks: ["#c0674a", "#b85e43", "#c77052"],
  mortar: "#93472f",
  front: "#7d3a27",
  goal: "#23806a",
};
const DARK: typeof LIGHT = {
  floor: ["#4d4236", "#473c31"],
  joint: "#3a3027",
  shade: "#000000",
  bricks: ["#9a523c", "#914b37", "#a25a42"],
  mortar: "#693324",
  front: "#54281c",
  goal: "#6fd6b4",
};
export type Palette = typeof LIGHT;
export const palette = (isDark: boolean): Palette => (isDark ? DARK : LIGHT);

const CRATES = {
  loose: { edge: "#7a4a17", side: "#a56a25", frame: "#f0bb62", planks: "#d99a41", seam: "#b57828" },
  home: { edge: "#17503f", side: "#246c57", frame: "#6cc5a0", planks: "#3f9f7e", seam: "#2f8567" },
  lost: { edge: "#5d1717", side: "#86302b", frame: "#e08a78", planks: "#c25a4b", seam: "#a4453a" },
};
export type Crate = keyof typeof CRATES;

function slab(pen: Pen, fill: string, x: number, y: number, w: number, h: number, r: number | number[] = 0) {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.roundRect(x, y, w, h, r);
  pen.fill();
}

function oval(pen: Pen, fill: string, x: number, y: number, rx: number, ry = rx) {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
  pen.fill();
}

export function line(pen: Pen, colour: string, width: number, path: string) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round", lineJoin: "round" });
  pen.stroke(new Path2D(path));
}

export function drawFloor(pen: Pen, colours: Palette, odd: number, wallAbove: boolean, wallLeft: boolean) {
  slab(pen, colours.joint, 0, 0, 100, 100);
  slab(pen, colours.floor[odd] ?? "", 1, 1, 98, 98, 6);
  const shadow = (x: number, y: number) => {
    const fade = pen.createLinearGradient(0, 0, x, y);
    fade.addColorStop(0, `${colours.shade}48`);
    fade.addColorStop(1, `${colours.shade}00`);
    pen.fillStyle = fade;
    pen.fillRect(0, 0, 100, 100);
  };
  if (wallAbove) shadow(0, 26);
  if (wallLeft) shadow(16, 0);
}

export function drawGoal(pen: Pen, colours: Palette) {
  slab(pen, `${colours.goal}26`, 17, 17, 66, 66, 12);
  const corners = "M17 36v-8q0-11 11-11h8M64 17h8q11 0 11 11v8M83 64v8q0 11-11 11h-8M36 83h-8q-11 0-11-11v-8";
  line(pen, colours.goal, 5, corners);
  oval(pen, colours.goal, 50, 50, 9);
}

/** `joins` says on which sides the wall goes on: left, up, right, down. */
export function drawWall(pen: Pen, colours: Palette, joins: boolean[], variant: number) {
  const [left, up, right, down] = joins;
  const corner = (a?: boolean, b?: boolean) => (a || b ? 0 : 13);
  const radii = [corner(left, up), corner(up, right), corner(right, down), corner(down, left)];
  slab(pen, colours.mortar, 0, 0, 100, 100, radii);
  pen.clip();
  for (let course = 0; course < 4; course++) {
    for (let x = course % 2 ? -25 : 0; x < 100; x += 50) {
      // A brick that crosses the square's edge has the same colour on both sides.
      const shade = x < 0 || x > 50 ? course % 3 : (variant + course * 2 + x / 25) % 3;
      const isFront = course === 3 && !down;
      slab(pen, colours.bricks[shade] ?? "", x + 1.5, course * 25 + 1.5, 47, 22, 4);
      if (!isFront) slab(pen, "#ffffff1a", x + 4, course * 25 + 2.5, 42, 4, 2);
    }
  }
  if (!down) slab(pen, `${colours.front}d0`, 0, 75, 100, 25);
  if (!up) slab(pen, "#ffe9cf50", 0, 0, 100, 4);
  if (!left) slab(pen, "#ffe9cf28", 0, 0, 3, 100);
  if (!right) slab(pen, "#00000026", 96, 0, 4, 100);
}

export function drawCrate(pen: Pen, kind: Crate) {
  const { edge, side, frame, planks, seam } = CRATES[kind];
  slab(pen, "#2a170838", 8, 14, 89, 85, 12);
  slab(pen, edge, 6, 4, 88, 91, 11);
  slab(pen, side, 8.5, 30, 83, 62.5, 9);
  slab(pen, frame, 8.5, 6.5, 83, 75, 9);
  slab(pen, seam, 20, 17, 60, 54, 3);
  for (const x of [21, 41, 61]) slab(pen, planks, x, 20, 18, 51, 1.5);
  if (kind === "loose") {
    line(pen, seam, 14, "M26 66 74 24");
    line(pen, frame, 11, "M22 68 78 19");
  } else {
    oval(pen, edge, 50, 46, 21);
    oval(pen, "#fffbf2", 50, 44, 20);
    line(pen, side, 6.5, kind === "home" ? "m40 45 7 7 13-15" : "m42 36 16 16m0-16L42 52");
  }
  for (const x of [14.5, 85.5]) for (const y of [12.5, 75.5]) oval(pen, side, x, y, 2.2);
  line(pen, "#ffffff55", 2, "M21 9h58");
}

const WORKER = { skin: "#f7cda4", overalls: "#2c69b0", shirt: "#fff6e4", cap: "#1f4f8a", ink: "#33241a" };

/** `stride` is -1, 0 or 1: which foot is ahead. */
export function drawWorker(pen: Pen, facing: Direction, pushing: boolean, stride: number) {
  const { skin, overalls, shirt, cap, ink } = WORKER;
  if (facing === 0) pen.transform(-1, 0, 0, 1, 100, 0);
  const sideways = facing % 2 === 0;
  oval(pen, "#2a170840", 51, 90, 29, 8);
  for (const side of [-1, 1]) {
    const x = sideways ? 50 + side * (5 + 7 * Math.abs(stride)) : 50 + side * 11;
    const lift = sideways ? 0 : Math.max(0, side * stride) * 5;
    line(pen, cap, 13, `M${50 + side * (sideways ? 3 : 10)} 72 ${x} ${83 - lift}`);
    oval(pen, "#4a2c18", x + (sideways ? 3 : 0), 88 - lift, 10, 6);
  }
  if (sideways && pushing) pen.transform(1, 0, -0.16, 1, 15, 0);
  const arm = (path: string, x: number, y: number) => {
    line(pen, "#8a6a48", 13, path);
    line(pen, shirt, 10.5, path);
    oval(pen, "#b9855a", x, y, 7.2);
    oval(pen, skin, x, y, 6.2);
  };
  const frontArms = () => {
    for (const side of [-1, 1]) {
      const y = pushing ? (facing === 1 ? 22 : 86) : 70 - side * stride * 4;
      const x = 50 + side * (pushing && facing === 3 ? 22 : 29);
      arm(`M${50 + side * 19} 55 ${x} ${y}`, x, y);
    }
  };
  if (facing === 1) frontArms();
  slab(pen, overalls, sideways ? 34 : 29, 48, sideways ? 32 : 42, 33, 12);
  if (facing === 3) {
    slab(pen, cap, 43, 66, 14, 9, 3);
    for (const x of [40, 60]) oval(pen, "#f4c542", x, 62, 2.6);
    frontArms();
  }
  if (facing === 1) line(pen, cap, 4, "m40 57 20 16m0-16L40 73");
  const [handX, handY] = pushing ? [84, 56] : [50 + stride * 12, 73];
  if (sideways) arm(`M49 60 ${handX} ${handY}`, handX, handY);
  oval(pen, "#b9855a", 50, 35, 25, 23);
  oval(pen, facing === 1 ? "#7a4a26" : skin, 50, 34.5, 24, 22);
  if (sideways) oval(pen, "#7a4a26", 34, 35, 8.5, 13);
  for (const x of facing === 3 ? [41, 59] : sideways ? [62] : []) {
    oval(pen, "#ee8f7880", x + (x < 50 || sideways ? -6 : 6), 46, 4.5, 3);
    oval(pen, ink, x, 39, 3, 3.8);
    oval(pen, "#fff", x + 1, 37.6, 1);
  }
  if (facing !== 1) line(pen, ink, 2.2, sideways ? "M63 49q3 1 5-1" : "M45 47q5 5 10 0");
  pen.fillStyle = overalls;
  pen.fill(new Path2D("M25 30C24 0 76 0 75 30Z"));
  line(pen, "#ffffff50", 3, "M34 19q4-6 11-7");
  line(pen, cap, 7, sideways ? "M28 29h55" : "M27 29q23 -3 46 0");
  if (facing === 3) oval(pen, "#f4c542", 50, 18, 4.5);
}

export function drawArrow(pen: Pen, direction: Direction) {
  pen.translate(50, 50);
  pen.rotate(((direction - 2) * Math.PI) / 2);
  const arrow = "M-24 0h44M2-20 22 0 2 20";
  line(pen, "#fffbf2", 22, arrow);
  line(pen, "#1c66b8", 12, arrow);
}

export function drawDot(pen: Pen, colour: string, radius: number) {
  oval(pen, "#fffbf2c0", 50, 50, radius + 3);
  oval(pen, colour, 50, 50, radius);
}

export function drawRing(pen: Pen) {
  const ring = "M16 4h68q12 0 12 12v68q0 12-12 12H16Q4 96 4 84V16Q4 4 16 4";
  line(pen, "#fffbf2", 8, ring);
  line(pen, "#1c66b8", 5, ring);
}

export function drawCorner(pen: Pen, colours: Palette, x: number, y: number) {
  slab(pen, colours.joint, x, y, 20, 20);
}
