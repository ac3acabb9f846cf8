import { crescent, disc, star } from "./shapes";

/** A heraldic device, painted in this order round the origin, within a radius of 22. */
export interface Device {
  field: string;
  stems?: string;
  ivory: string;
  gold: string;
  engraving?: string;
}

export const BOOK: Device = {
  field: "lapis",
  ivory: "M0-3Q-7-9-16-6V10Q-7 7 0 12 7 7 16 10V-6Q7-9 0-3Z",
  gold: `M-18 12Q-8 9 0 14q8-5 18-2v2Q8 12 0 17q-8-5-18-3Z${star(0, -14, 6)}`,
  engraving: "M0-3V12M-12-2q4-1 8 2M-12 3q4-1 8 2M12-2Q8-3 4 0M12 3Q8 2 4 5",
};

export const DEVICES: Record<string, Device> = {
  child: {
    field: "woad",
    stems: "M-4 7Q-10 9-7 13T4 16q5-3 9-1",
    ivory: "M10-19 15-4-4 7-5-15Z",
    gold: `M10-19 5-9.5 15-4ZM-5-15 5-9.5-4 7ZM-11 15l8-5v7l-7-7ZM3 12l6 7 1-8-7 9Z${star(-14, -4, 3.5)}`,
    engraving: "M10-19-4 7M-5-15 15-4",
  },
  "domestic-animal": {
    field: "ochre",
    stems: "M6 16C20 17 11 4 17 1",
    ivory: "M-11-20-6-16h4l5-4 1 9q0 4-3 7C9 0 13 13 7 18H-11q-1-3 2-4C-12 6-12 1-9-4q-3-3-3-7Z",
    gold: `M-10-5q6 3 12 0l1 2q-7 4-14 0Z${disc(-4, 1.5, 2.3)}`,
    engraving: "M-9-11q1.5 1.5 3 0M-2-11q1.5 1.5 3 0M-4-8v.3M-4 8v9M5 8Q-1 10 1 17",
  },
  fairy: {
    field: "verdigris",
    stems: "M0-6Q-1-14-5-16M0-6Q1-14 5-16",
    ivory: "M-2 0C-5-11-14-15-19-11-20-2-12 3-2 0ZM2 0C5-11 14-15 19-11 20-2 12 3 2 0Z",
    gold: `M-2 2C-14 2-16 11-12 16-5 15-2 9-2 2ZM2 2C14 2 16 11 12 16 5 15 2 9 2 2ZM0-8Q3-2 0 12-3-2 0-8Z${star(0, 18, 3)}`,
    engraving: "M-4-1Q-8-7-15-8M4-1Q8-7 15-8M-4 4-10 12M4 4l6 8",
  },
  hero: {
    field: "madder",
    stems: "M-6 17C-17 12-18 0-13-10M6 17C17 12 18 0 13-10",
    ivory: "M0-22 3.5-16 3 7H-3l-.5-23Z",
    gold: `M-9 5Q0 8 9 5v3.5L1.7 10v7h-3.4v-7L-9 8.5Z${disc(0, 18, 2.7)}M-13-9q-2-6 3-8 1 5-3 8ZM13-9q2-6-3-8-1 5 3 8ZM-15-1q0-6 6-6-1 5-6 6ZM15-1q0-6-6-6 1 5 6 6ZM-15 5q-6-2-5-8 5 2 5 8ZM15 5q6-2 5-8-5 2-5 8ZM-11 13q-6 1-8-5 6 0 8 5ZM11 13q6 1 8-5-6 0-8 5Z`,
    engraving: "M0-15V4",
  },
  magician: {
    field: "murex",
    ivory: "M-10 7C-6-3-5-15 2-19q7-1 10 6-4-3-7-1C5-6 8 1 10 7q7 2 8 4C10 18-10 18-18 11q1-2 8-4Z",
    gold: `M-9 3Q0 7 9 3l1.5 5Q0 12-10.5 8Z${star(-13, -8, 4.5)}${star(15, -3, 3.5)}`,
    engraving: `${star(0, -4, 3)}M-10.5 8Q0 12 10.5 8`,
  },
  prince: {
    field: "lapis",
    ivory: `M-13 8H13v6Q0 17-13 14Z${disc(-16, -9, 2.3)}${disc(16, -9, 2.3)}${star(0, -16, 5)}`,
    gold: "M-13 6.5-16-7Q-10 1-6-1 0-8 0-12 0-8 6-1q4 2 10-6L13 6.5Z",
    engraving: "M0-2 2 1 0 4-2 1ZM-8 11v1M0 11.5v1M8 11v1",
  },
  princess: {
    field: "rose",
    stems: "M0 2Q-2 12 1 20",
    ivory: "M-11-14q3-1 5 0 0-5 6-5t6 5q2-1 5 0C8-9 13 3 0 4-13 3-8-9-11-14Z",
    gold: "M-1 14Q-12 16-16 6-5 4-1 14ZM0 12Q4 3 16 5 12 15 0 12Z",
    engraving: "M-6-14Q5-9 4 3M6-14Q1-12-1-10M-3-16q3 2 6 0M-11 9l8 4M11 7 3 11",
  },
  villain: {
    field: "midnight",
    stems: "M12-13l4 2 3-.5M16-11l.5 3",
    ivory:
      "M13-13Q9-20 1-19C-13-19-15-4-2 1 8 5 7 12 0 12-6 12-11 4-19 9-10 8-9 18 1 18 15 17 16 1 2-5-6-8-5-13 0-12Q7-8 13-13Z",
    gold: star(-16, -2, 3.5) + star(16, 0, 3),
    engraving: "M3-16.5 6.5-15M-8-13l2 1M-7-6l1.5-1.5M-1-1l1-2M6 3l1.5-1.5M8 10l2 .5M2 14v2",
  },
  "wee-one": {
    field: "sap",
    stems: "M-12 16q0-4-3-7M12 16q0-4 3-7M-13 17H13",
    ivory: "M-5 1H5Q6 9 8 16H-8Q-6 9-5 1Z",
    gold: "M-19-2C-16-24 16-24 19-2Q0 3-19-2Z",
    engraving: `M-2.5 16v-5a2.5 2.5 0 0 1 5 0v5${disc(-9, -7, 2)}${disc(0, -12.5, 2)}${disc(9, -7, 2)}${disc(0, -4, 1)}`,
  },
  "wild-animal": {
    field: "sap",
    ivory: "M-18 3-12-4H12l6 7Q9 9 3 17 0 20-3 17-9 9-18 3Z",
    gold: "M-14-17Q-7-15-4-9H4q3-6 10-8 1 8-1 13l5 7Q5-1 2 14H-2Q-5-1-18 3l5-7q-2-5-1-13Z",
    engraving: "M-9-1q3 0 4 3M9-1Q6-1 5 2M-11-13l2 6M11-13 9-7M-1.5 14h3L0 15.5Z",
  },
  npc: {
    field: "sepia",
    ivory: "M-13-14Q0-9 13-14C16 2 10 15 0 19-10 15-16 2-13-14Z",
    gold: "M0-11.5Q7-11.5 13-14C16 2 10 15 0 19Z",
    engraving: "M-9-3q3-3 6 0-3 2-6 0ZM9-3Q6-6 3-3q3 2 6 0ZM-6 7q6 6 12 0",
  },
  band: {
    field: "madder",
    ivory: `${disc(0, -10, 5.5)}M-9 17Q-9-3 0-3T9 17Q0 20-9 17Z`,
    gold: `${disc(-12, -5, 4)}${disc(12, -5, 4)}M-18 11Q-18-2-8 1q-3 7-3 15ZM18 11Q18-2 8 1q3 7 3 15Z`,
    engraving: "M-4-2 0 4 4-2M0 4v14",
  },
  adversary: {
    field: "murex",
    stems: "M0-4Q-1-9 2-12",
    ivory: "M0-3C-7-9-16-3-14 7-12 16-5 20 0 17 5 20 11 17 13 11 6 10 6 2 13-1 11-6 5-7 0-3Z",
    gold: "M-9-10-12-19-5-15 0-22 5-15 12-19 9-10Q0-12-9-10Z",
    engraving: "M-10 4q0-5 4-5",
  },
  fate: {
    field: "midnight",
    ivory: star(6, -6, 7),
    gold: crescent(0, 0, 17),
  },
  fablekeep: {
    field: "lapis",
    ivory:
      "M-9 9-7-6-10-9v-8h5v3h2.5v-3h5v3H5v-3h5v8L7-6 9 9Q4 9 0 12-4 9-9 9ZM-2.5 4h5v-5q0-3-2.5-4-2.5 1-2.5 4Z",
    gold: `M0 15Q-8 9-18 11l3 5Q-7 14 0 20q7-6 15-4l3-5Q8 9 0 15Z${star(-16, -2, 3.5)}${star(16, -5, 3.5)}`,
  },
};
