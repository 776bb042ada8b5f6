// The other end of `Analyst`. Its first message is the page's compiled wasm.
import { adoptModule } from "../../core/loader.js";
import { type Question, replyTo } from "./questions.js";

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Question>) => {
  if (data instanceof WebAssembly.Module) adoptModule(data);
  else postMessage(replyTo(data));
});
