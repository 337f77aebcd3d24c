// dom/nodes.ts binds the DOM's getters as it loads. Empty classes let the pure code that imports it load under Node.js.
for (const name of ["Node", "Element", "Document"]) Object.assign(globalThis, { [name]: class {} });
