/** Calls user code whose failure must not stop the caller. A throw is logged, and gives `undefined`. */
export function guard<A, R>(callback: (argument: A) => R, argument?: A): R | undefined {
  try {
    return callback(argument as A)
  } catch (error) {
    console.error(error)
    return undefined
  }
}

/** Does nothing. As a rejection handler, it marks a failure that is reported another way. */
export function ignore(): void {}
