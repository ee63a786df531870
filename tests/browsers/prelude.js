// @ts-check
// Served ahead of the page's script, because WebKit's driver cannot read the console.
{
  /** @type {string[]} */
  const errors = [];
  Reflect.set(globalThis, "noticedErrors", errors);
  addEventListener("error", (event) => errors.push(event.message ?? "a file did not load"), true);
  addEventListener("unhandledrejection", (event) => errors.push(`unhandled: ${event.reason}`));
  // Buffered, so it also tells of what the markup and the style sheet did before now.
  new ReportingObserver(
    (reports) => errors.push(...reports.map((report) => `CSP: ${JSON.stringify(report.body)}`)),
    { types: ["csp-violation"], buffered: true },
  ).observe();
}
