/** Where a cell of a symmetric matrix lies, when its lower triangle is stored row by row. */
export const cell = (row: number, column: number): number => ((row * (row + 1)) >> 1) + column;

/** Four running totals, so that no addition waits for the one before. */
function dot(x: Float64Array, xStart: number, y: Float64Array, yStart: number, length: number): number {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let i = xStart;
  let j = yStart;
  const end = xStart + length;
  for (; i < end - 3; i += 4, j += 4) {
    a += x[i]! * y[j]!;
    b += x[i + 1]! * y[j + 1]!;
    c += x[i + 2]! * y[j + 2]!;
    d += x[i + 3]! * y[j + 3]!;
  }
  for (; i < end; i++, j++) a += x[i]! * y[j]!;
  return a + b + c + d;
}

/** Factors rows and columns `first` up to `end` in place, and gives the square of the last pivot. */
export function cholesky(matrix: Float64Array, first: number, end: number): number {
  let remainder = 0;
  for (let row = first; row < end; row++) {
    const rowStart = cell(row, 0);
    for (let column = first; column <= row; column++) {
      const columnStart = cell(column, 0);
      remainder =
        matrix[rowStart + column]! -
        dot(matrix, rowStart + first, matrix, columnStart + first, column - first);
      matrix[rowStart + column] =
        column === row ? Math.sqrt(remainder) : remainder / matrix[columnStart + column]!;
    }
  }
  return remainder;
}

/** The inverse of the matrix that `cholesky` factored, stored alike. */
export function inverseFrom(factor: Float64Array, first: number, end: number): Float64Array {
  // Each row of this square is a column of the factor's inverse.
  const columns = new Float64Array(end * end);
  for (let column = first; column < end; column++) {
    const start = column * end;
    for (let row = column; row < end; row++) {
      const known = dot(factor, cell(row, column), columns, start + column, row - column);
      columns[start + row] = (Number(row === column) - known) / factor[cell(row, row)]!;
    }
  }
  const inverse = new Float64Array(factor.length);
  for (let row = first; row < end; row++)
    for (let column = first; column <= row; column++)
      inverse[cell(row, column)] = dot(columns, row * end + row, columns, column * end + row, end - row);
  return inverse;
}

/** A symmetric matrix times a vector. */
export const times = (matrix: Float64Array, vector: number[]): number[] =>
  vector.map((_, row) =>
    vector.reduce(
      (total, value, column) => total + value * matrix[cell(Math.max(row, column), Math.min(row, column))]!,
      0,
    ),
  );
