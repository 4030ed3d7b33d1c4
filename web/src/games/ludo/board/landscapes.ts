import { disc, fade, line, type Pen, scatter } from "./pen";

// Each is painted in seat 0's corner, from (-5.7, -5.7) to (-1.65, -1.65).
const count = (length: number) => Array.from({ length }, (_, index) => index);

function ground(pen: Pen, outer: string, inner: string): void {
  pen.fillStyle = fade(pen, { x: -5.7, y: -5.7 }, { x: -1.6, y: -1.6 }, outer, inner);
  pen.fillRect(-6, -6, 5, 5);
}

function stroke(pen: Pen, x: number, y: number, dx: number, dy: number, paint: string, width: number) {
  line(
    pen,
    [
      { x, y },
      { x: x + dx, y: y + dy },
    ],
    paint,
    width,
  );
}

function airfield(pen: Pen): void {
  ground(pen, "#6c7588", "#98a1b3");
  pen.lineCap = "butt";
  for (const at of count(9)) {
    stroke(pen, -6 + at / 2, -6, 0, 5, "#ffffff1c", 0.02);
    stroke(pen, -6, -6 + at / 2, 5, 0, "#ffffff1c", 0.02);
  }
  stroke(pen, -4.7, -5.22, 3.2, 0, "#343946", 0.66);
  stroke(pen, -5.22, -4.7, 0, 3.2, "#4b5262", 0.66);
  for (const at of count(5)) {
    stroke(pen, -4.1 + at * 0.5, -5.22, 0.28, 0, "#fff8e8", 0.05);
    stroke(pen, -4.62, -5.46 + at * 0.12, 0.32, 0, "#fff8e8", 0.06);
  }
  for (const at of count(8)) disc(pen, { x: -4.6 + at * 0.4, y: -4.84 }, 0.03, "#ffd45e");
  stroke(pen, -5.22, -4.7, 0, 3.2, "#ffd45e", 0.035);
}

function circuit(pen: Pen): void {
  ground(pen, "#e06a10", "#fbae52");
  for (const at of count(26)) {
    const angle = (at / 26) * 2 * Math.PI;
    const bend = (Math.round(angle / (Math.PI / 4)) * Math.PI) / 4;
    const knee = { x: -3.42 + 1.55 * Math.cos(angle), y: -3.42 + 1.55 * Math.sin(angle) };
    const reach = 0.15 + 0.65 * scatter(at);
    const end = { x: knee.x + reach * Math.cos(bend), y: knee.y + reach * Math.sin(bend) };
    line(pen, [{ x: -3.42, y: -3.42 }, knee, end], "#ffe2b3", 0.04);
    disc(pen, end, 0.075, "#a04300", "#ffe2b3", 0.04);
  }
}

function sea(pen: Pen): void {
  ground(pen, "#1c6fc4", "#62bdf0");
  for (const row of count(13)) {
    for (const column of count(6)) {
      const x = -5.9 + column * 0.8 + (row % 2) * 0.4;
      const wave = count(13).map((at) => ({
        x: x + at * 0.04,
        y: -5.6 + row * 0.33 - 0.07 * Math.abs(Math.sin((at / 6) * Math.PI)),
      }));
      line(pen, wave, "#ffffff66", 0.03);
    }
  }
  disc(pen, { x: -5.1, y: -5.1 }, 0.85, "#8fdcf5aa");
  disc(pen, { x: -5.1, y: -5.1 }, 0.66, "#f3dfa8", "#ffffffcc", 0.05);
}

function heath(pen: Pen): void {
  ground(pen, "#4b9440", "#a3cf62");
  for (const ring of count(9)) {
    const contour = count(61).map((at) => {
      const angle = (at / 30) * Math.PI;
      const radius = 0.5 + ring * 0.5 + 0.1 * Math.sin(5 * angle + ring) + 0.06 * Math.sin(11 * angle);
      return { x: -5.2 + radius * Math.cos(angle), y: -5.2 + radius * Math.sin(angle) };
    });
    line(pen, contour, "#1f5a2038", 0.03);
  }
  for (const at of count(70)) {
    const flower = { x: -5.7 + 4 * scatter(at), y: -5.7 + 4 * scatter(at + 99) };
    disc(pen, flower, 0.03, at % 3 ? "#fff8e8cc" : "#ffd45e");
  }
}

export const LANDSCAPES = [airfield, circuit, sea, heath];
