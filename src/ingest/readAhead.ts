/** Gets each item ready while the one before it is in use. */
export async function* readAhead<Item>(items: AsyncGenerator<Item>): AsyncGenerator<Item> {
  try {
    for (let next = await items.next(); !next.done;) {
      const following = items.next();
      // A failure must wait its turn, so that what was read before it is not lost.
      following.catch(() => undefined);
      yield next.value;
      next = await following;
    }
  } finally {
    // Not awaited, since a read of standard input may never end.
    items.return(undefined).catch(() => undefined);
  }
}
