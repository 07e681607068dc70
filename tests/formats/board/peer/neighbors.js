// Checks board JSON files against honeycomb-grid, and prints how many neighbors agreed.
// The library gets each hex's center and the orientation, and says who touches whom.
import { readFileSync } from "node:fs";
import { Direction, Grid, Orientation, defineHex } from "honeycomb-grid";

/** @param {string} path @returns {number} */
function check(path) {
  const board = JSON.parse(readFileSync(path, "utf8"));
  const pointy = board.orientation === "pointy";
  const Hex = defineHex({
    dimensions: 1 / Math.sqrt(3),
    orientation: pointy ? Orientation.POINTY : Orientation.FLAT,
  });
  const grid = new Grid(Hex);
  const [first] = board.hexes;
  /** @type {Map<string, string>} */
  const ids = new Map();
  const placed = board.hexes.map((entry) => {
    const point = { x: entry.x - first.x, y: entry.y - first.y };
    const hex = grid.pointToHex(point);
    if (Math.hypot(hex.x - point.x, hex.y - point.y) > 1e-5 || ids.has(`${hex.q} ${hex.r}`))
      throw new Error(`${path}: ${entry.id} has no center of its own`);
    ids.set(`${hex.q} ${hex.r}`, entry.id);
    return { entry, hex };
  });

  const names = pointy ? ["NE", "E", "SE", "SW", "W", "NW"] : ["N", "NE", "SE", "S", "SW", "NW"];
  for (const { entry, hex } of placed) {
    for (const name of names) {
      const neighbor = grid.neighborOf(hex, Direction[name]);
      const expected = ids.get(`${neighbor.q} ${neighbor.r}`) ?? null;
      if (entry.neighbors[name] !== expected)
        throw new Error(`${path}: ${name} of ${entry.id} is ${entry.neighbors[name]}, not ${expected}`);
    }
  }
  return placed.length * names.length;
}

console.log(process.argv.slice(2).reduce((sum, path) => sum + check(path), 0));
