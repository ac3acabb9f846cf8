import "./sender";

export { clearOutbox, stored } from "./store";
export { Unsent, unsent } from "./Unsent";
