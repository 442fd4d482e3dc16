export const EXIT = { done: 0, graphqlErrors: 1, usage: 2, transport: 3 } as const;

/** A failure that its message explains in full, so it is printed without a stack trace. */
export class CommandFailure extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number = EXIT.usage) {
    super(message);
    this.exitCode = exitCode;
  }
}
