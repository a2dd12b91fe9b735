// A browser's worker. Calls wait for the same load, so their replies keep their order.
import { call } from "./local.js";

self.onmessage = ({ data: [method, request] }) =>
  call(method, request).then(
    (answer) => postMessage({ answer }),
    (error) => postMessage({ error }),
  );
