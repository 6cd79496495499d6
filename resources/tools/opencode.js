// Over ACP, OpenCode counts only a turn's last model call, and says nothing while it waits to retry.

const notify = (method, params) => process.stdout.write(JSON.stringify({ jsonrpc: "2.0", method, params }) + "\n");

export const Hostler = async () => ({
  // These were meant for OpenCode alone.
  "shell.env": async (_, { env }) => {
    for (const name of ["OPENCODE_CONFIG", "OPENCODE_SERVER_PASSWORD", "npm_config_fetch_retries"])
      env[name] = undefined;
  },
  event: async ({ event: { properties } }) => {
    const { part, status } = properties ?? {};
    if (part?.type === "step-finish") {
      const { input, output, reasoning, cache } = part.tokens;
      notify("_hostler/usage", {
        input_tokens: input,
        output_tokens: output + reasoning,
        cache_read_tokens: cache.read,
        cache_write_tokens: cache.write,
        cost_usd: part.cost,
      });
    } else if (status?.type === "retry") {
      notify("_hostler/retry", { message: status.message, attempt: status.attempt, next: status.next });
    }
  },
});
