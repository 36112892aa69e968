/** The share of its letters in which a misheard name may differ, as "lunch" does from "lungs". */
const MOST_DIFFERENT = 0.4;

/** "Right" and "left" are four apart. */
const MOST_EDITS = 3;

/**
 * The candidate that a name is, or was probably meant to be. Numbers must agree, so that L4-L5 is
 * never taken for L3-L4, and of two that are equally near neither is taken.
 * @param {string} name
 * @param {string[]} candidates
 */
export function likest(name, candidates) {
  /** @param {string} text */
  const digits = (text) => text.replace(/\D/g, "");
  const [best, second] = [...new Set(candidates)]
    .filter((candidate) => digits(candidate) === digits(name))
    .map((candidate) => ({ candidate, edits: editDistance(name, candidate) }))
    .sort((one, other) => one.edits - other.edits);
  const allowed = Math.min(MOST_EDITS, MOST_DIFFERENT * name.length);
  return best && best.edits <= allowed && best.edits !== second?.edits ? best.candidate : undefined;
}

/**
 * @param {string} one
 * @param {string} other
 */
function editDistance(one, other) {
  let above = Array.from({ length: other.length + 1 }, (_, column) => column);
  for (let line = 0; line < one.length; line++) {
    const row = [line + 1];
    for (let column = 0; column < other.length; column++) {
      const swap = above[column] + (one[line] === other[column] ? 0 : 1);
      row.push(Math.min(swap, above[column + 1] + 1, row[column] + 1));
    }
    above = row;
  }
  return above[other.length];
}
