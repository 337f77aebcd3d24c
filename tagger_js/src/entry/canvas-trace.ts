// Runs first in the page's own world, where the user has asked for it.
export { traceCanvases } from "../trace/contexts";
