// Line drawings on a square of 24.

const PATHS = {
  microphone: "M9 6a3 3 0 0 1 6 0v6a3 3 0 0 1-6 0zM5.5 11.5a6.5 6.5 0 0 0 13 0M12 18v3",
  stop: "M7 7h10v10H7z",
  play: "M8 5.5v13L18.5 12z",
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  back: "M14.5 6l-6 6 6 6",
  template: "M6 3.5h12v17H6zM9 8h6M9 12h6M9 16h3",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 19.5h14",
  upload: "M12 15.5V4.5M7.5 9L12 4.5 16.5 9M5 19.5h14",
  undo: "M9 5.5L4.5 10 9 14.5M4.5 10H15a4.5 4.5 0 0 1 0 9h-4",
  redo: "M15 5.5l4.5 4.5-4.5 4.5M19.5 10H9a4.5 4.5 0 0 0 0 9h4",
  pen: "M5 19l1-4.5L16 4.5 19.5 8l-10 10zM14 6.5l3.5 3.5",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
};

const SVG = "http://www.w3.org/2000/svg";

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.ariaHidden = "true";
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
