// Runs first in each document under allowed_hosts. The browser fetches what speculation rules name where no request
// can be paused, and then shows it without asking again. Rules that are removed at once never take effect.

export function removeSpeculationRules(): void {
  const scripts = document.getElementsByTagName("script");
  new MutationObserver(() => {
    for (let index = scripts.length; index--; ) {
      const script = scripts[index];
      if (script?.type.trim().toLowerCase() === "speculationrules") script.remove();
    }
  }).observe(document, { subtree: true, childList: true });
}
