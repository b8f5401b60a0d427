// A lint rule: only `net/` reaches the network, so that an entry point can hand in another way to the server.

const WAYS_OUT = ["fetch", "WebSocket", "XMLHttpRequest", "EventSource", "sendBeacon"];
/** The first is the server that sent the page. The others fetch the client's own files, and the engine's. */
const MAY_GO_OUT = /src.(net.network|net.files|worker.files|pocket.download|pocket.service_worker)\.ts$/;
const MESSAGE = "Reach the server through net/api.ts. For a picture, use usePicture.";

const plugin: Deno.lint.Plugin = {
  name: "one-way-out",
  rules: {
    "through-net": {
      create(context) {
        if (!/src[\\/]/.test(context.filename) || MAY_GO_OUT.test(context.filename)) return {};
        const isInNet = /src.net./.test(context.filename);
        const checkCall = (node: Deno.lint.CallExpression | Deno.lint.NewExpression) => {
          const callee = context.sourceCode.getText(node.callee);
          const name = callee.replace(/^(globalThis|window|self|navigator)\./, "");
          if (WAYS_OUT.includes(name)) context.report({ node, message: MESSAGE });
        };
        // An address in `src` or `href` would be fetched by the browser itself.
        const checkAddress = (node: Deno.lint.Node) => {
          const isApi = /^["`]\/?api\//.test(context.sourceCode.getText(node));
          if (isApi && !isInNet) context.report({ node, message: MESSAGE });
        };
        return {
          CallExpression: checkCall,
          NewExpression: checkCall,
          Literal: checkAddress,
          TemplateLiteral: checkAddress,
        };
      },
    },
  },
};

export default plugin;
