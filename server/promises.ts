/** As Promise.all, but nothing is still running when it rejects. */
export async function allOnceSettled<T>(promises: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}
