export type Point = [x: number, y: number];

interface Vertex {
  x: number;
  y: number;
  value: number;
}

const MAX_STEPS = 500;

/** Nelder and Mead (1965) in the plane. Stops when the triangle is smaller than `tolerance`, relatively. */
export function minimise(f: (x: number, y: number) => number, [x, y]: Point, tolerance: number): Point {
  const at = (x: number, y: number): Vertex => ({ x, y, value: f(x, y) });
  const near = (a: Vertex, b: Vertex): boolean =>
    Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < tolerance * (1 + Math.abs(a.x) + Math.abs(a.y));
  let [best, middle, worst] = [at(x, y), at(1.1 * x + 0.1, y), at(x, 1.1 * y + 0.1)];

  for (let step = 0; step < MAX_STEPS; step++) {
    if (worst.value < middle.value) [middle, worst] = [worst, middle];
    if (middle.value < best.value) [best, middle] = [middle, best];
    if (worst.value < middle.value) [middle, worst] = [worst, middle];
    if (near(best, middle) && near(best, worst)) break;

    const [centreX, centreY] = [(best.x + middle.x) / 2, (best.y + middle.y) / 2];
    const away = (t: number): Vertex =>
      at(centreX + t * (centreX - worst.x), centreY + t * (centreY - worst.y));
    const reflected = away(1);
    if (reflected.value < best.value) {
      const expanded = away(2);
      worst = expanded.value < reflected.value ? expanded : reflected;
    } else if (reflected.value < middle.value) {
      worst = reflected;
    } else {
      const contracted = away(reflected.value < worst.value ? 0.5 : -0.5);
      if (contracted.value < Math.min(reflected.value, worst.value)) {
        worst = contracted;
      } else {
        middle = at(centreX, centreY);
        worst = at((best.x + worst.x) / 2, (best.y + worst.y) / 2);
      }
    }
  }
  return [best.x, best.y];
}

const MAX_NEWTON_STEPS = 8;
const DIFFERENCE = 1e-3;

/** First and second differences of a function on a grid, at the origin. */
export function differences(at: (i: number, j: number) => number) {
  const [centre, east, west, north, south] = [at(0, 0), at(1, 0), at(-1, 0), at(0, 1), at(0, -1)];
  return {
    slopeX: (east - west) / 2,
    slopeY: (north - south) / 2,
    curveX: east + west - 2 * centre,
    curveY: north + south - 2 * centre,
    twist: at(1, 1) - east - north + centre,
  };
}

/**
 * Newton's method from a start near the minimum: a fifth of the evaluations of `minimise`, to which it hands
 * over where the surface is not bowl-shaped.
 */
export function minimiseNearby(f: (x: number, y: number) => number, start: Point, tolerance: number): Point {
  let [x, y] = start;
  for (let step = 0; step < MAX_NEWTON_STEPS; step++) {
    const [sizeX, sizeY] = [Math.abs(x) + 0.1, Math.abs(y) + 0.1];
    const at = (i: number, j: number): number => f(x + i * DIFFERENCE * sizeX, y + j * DIFFERENCE * sizeY);
    const { slopeX, slopeY, curveX, curveY, twist } = differences(at);
    const determinant = curveX * curveY - twist ** 2;
    if (!(curveX > 0 && determinant > 0)) break;

    const moveX = (DIFFERENCE * (twist * slopeY - curveY * slopeX)) / determinant;
    const moveY = (DIFFERENCE * (twist * slopeX - curveX * slopeY)) / determinant;
    [x, y] = [x + moveX * sizeX, y + moveY * sizeY];
    // The error left after a step is about the square of that step.
    if (moveX ** 2 + moveY ** 2 < tolerance) return [x, y];
  }
  return minimise(f, start, tolerance);
}

const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** Golden-section search between 0 and 1. */
export function minimiseShare(f: (share: number) => number, tolerance: number): number {
  let [low, high] = [0, 1];
  let [left, right] = [1 - GOLDEN, GOLDEN];
  let [atLeft, atRight] = [f(left), f(right)];
  while (high - low > tolerance) {
    if (atLeft <= atRight) {
      high = right;
      right = left;
      atRight = atLeft;
      left = high - GOLDEN * (high - low);
      atLeft = f(left);
    } else {
      low = left;
      left = right;
      atLeft = atRight;
      right = low + GOLDEN * (high - low);
      atRight = f(right);
    }
  }
  return low;
}
