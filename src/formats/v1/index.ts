export { Book } from "./book.ts";
export { Control } from "./control.ts";
export { DeployOrder, DeployResult } from "./deploy.ts";
export { Ledger } from "./ledger.ts";
export { AgentOrder, Order } from "./order.ts";
export { Override } from "./override.ts";
export { Result } from "./result.ts";
