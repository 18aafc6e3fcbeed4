import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const PROGRAM =
  process.env.DIAMOND_RELAY ?? fileURLToPath(new URL("../../../build/bin/diamond-relay", import.meta.url));

/** A real relay on a free port of the loopback address. */
export async function startRelay(...options) {
  const child = spawn(PROGRAM, [
    "--per-address",
    "0",
    ...(options.includes("--port") ? [] : ["--port", "0"]),
    ...options,
  ]);
  const stop = () => child.kill("SIGKILL");
  process.once("exit", stop);
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  const exited = once(child, "exit");
  const [line] = await Promise.race([
    once(createInterface(child.stdout), "line"),
    exited.then(() => Promise.reject(new Error(`${PROGRAM} did not start: ${log}`))),
  ]);
  const url = line.replace("listening on ", "");
  const kill = async () => {
    process.off("exit", stop);
    stop();
    await exited;
  };
  return { url, port: new URL(url).port, kill };
}
