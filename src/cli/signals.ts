const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs `work` with a signal that Ctrl-C and SIGTERM abort, so that it can end its processes and save what it has. */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  let first = 0;
  const onSignal = (name: NodeJS.Signals): void => {
    // A second signal means now. npm forwards Ctrl-C on top of the terminal's own, so a quick repeat doesn't count.
    if (controller.signal.aborted && performance.now() - first > 1000) process.exit(2);
    first ||= performance.now();
    controller.abort(`interrupted by ${name}`);
  };
  for (const name of SIGNALS) process.on(name, onSignal);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of SIGNALS) process.off(name, onSignal);
  }
}
