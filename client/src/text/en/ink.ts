import type { ink as german } from "../de/ink.ts";

export const ink: typeof german = {
  canvas: "Drawing",
  tools: "Pens",
  palette: "Colours",
  colors: {
    black: "Black",
    red: "Red",
    orange: "Orange",
    yellow: "Yellow",
    green: "Green",
    blue: "Blue",
    grey: "Grey",
    pink: "Pink",
    brown: "Brown",
    beige: "Beige",
    purple: "Purple",
    lightBlue: "Light blue",
  },
  widths: { thin: "Thin pen", medium: "Medium pen", thick: "Thick pen" },
  fill: "Fill an area",
  noMoreFills: "The paint bucket is empty. The pens still work.",
  eraser: "Eraser",
  undo: "Undo",
  clear: "Clear all",
};
