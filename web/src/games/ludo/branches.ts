export interface Branch {
  id: "luftwaffe" | "cir" | "marine" | "heer";
  colour: string;
  deep: string;
  pale: string;
  /** A filled path in a box of 24 × 24. */
  emblem: string;
}

export const CREAM = "#fff8e8";
export const GOLD = "#f5b92e";
export const INK = "#33241a";
export const SHIELD_BLUE = "#5fd4ff";

const LUFTWAFFE: Branch = {
  id: "luftwaffe",
  colour: "#30343f",
  deep: "#15171d",
  pale: "#c3c9d6",
  emblem:
    "M12 1c1.1 1.5 1.7 3.9 1.8 7l8.7 6.8v2.5l-8.8-2.3-.2 3.3 3.1 2.6v1.7L12 21.5l-4.6 1.1v-1.7l3.1-2.6-.2-3.3-8.8 2.3v-2.5L10.2 8c.1-3.1.7-5.5 1.8-7z",
};

export const BRANCHES: Branch[] = [
  LUFTWAFFE,
  {
    id: "cir",
    colour: "#ee7412",
    deep: "#a04300",
    pale: "#ffd6a3",
    emblem:
      "M4.6 5.2l13.2 13.2A9.33 9.33 0 0 1 4.6 5.2zM6.5 19.3l4.3 2 .7 1.7H4zM11.6 10.4l2.4-2.4a2 2 0 1 1 1 1l-2.4 2.4zM15.5 1a6.5 6.5 0 0 1 6.5 6.5h-1.8a4.7 4.7 0 0 0-4.7-4.7z",
  },
  {
    id: "marine",
    colour: "#1e6bd0",
    deep: "#11407f",
    pale: "#b5d8fa",
    emblem: "M1 14h22l-3.6 6.5H3.8zM5 13V9h3V4h3.2v5H13V2.5h1.3V9H17l1.5 4z",
  },
  {
    id: "heer",
    colour: "#3a8f35",
    deep: "#1f5a20",
    pale: "#c6e4a8",
    emblem:
      "M5 14.5h14a3 3 0 0 1 0 6H5a3 3 0 0 1 0-6zM2.5 13.6 4.5 11h14l3 2.6zM6.5 10.2l1-3.4A1.8 1.8 0 0 1 9.2 5.5h3.6l1.5 1.1H23v1.8h-8l.5 1.8z",
  },
];

export const branchOf = (seat: number): Branch => BRANCHES[seat] ?? LUFTWAFFE;
export const seatNumber = (id: string | null | undefined) => BRANCHES.findIndex((branch) => branch.id === id);
