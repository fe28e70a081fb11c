// Swagger UI has dark colours, but only under this class.
const dark = matchMedia("(prefers-color-scheme: dark)");
const follow = () => document.documentElement.classList.toggle("dark-mode", dark.matches);
dark.addEventListener("change", follow);
follow();

// A deadline must lie ahead, which no example in a file can for good.
function responseInterceptor(reply) {
  if (reply.url.endsWith("/openapi.yaml")) {
    const nextWeek = new Date(Date.now() + 7 * 86_400_000).toISOString().slice(0, 10);
    reply.text = reply.text.replace(/(due_at: ')[\d-]+/g, `$1${nextWeek}`);
  }
  return reply;
}

SwaggerUIBundle({
  url: "openapi.yaml",
  dom_id: "#api",
  deepLinking: true,
  validatorUrl: null,
  responseInterceptor,
});
