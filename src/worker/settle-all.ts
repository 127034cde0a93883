/** Like `Promise.all`, but rejects only after all have settled, so that no agent or command outlives its step. */
export async function settleAll<const T extends readonly unknown[]>(promises: T) {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}
