// @ts-check
// Served ahead of the page's script, because WebKit's driver cannot read the console.
{
  /** @type {string[]} */
  const errors = [];
  Reflect.set(globalThis, "noticedErrors", errors);
  addEventListener("error", (event) => errors.push(event.message ?? "a file did not load"), true);
  addEventListener("unhandledrejection", (event) => errors.push(`unhandled: ${event.reason}`));
  addEventListener("securitypolicyviolation", (event) => errors.push(`CSP: ${event.violatedDirective}`));
}
