import { type ComponentChildren, createContext } from "preact";

/** A control of the header that each dialog repeats, since a dialog puts the header out of reach. */
export const WithinReach = createContext<ComponentChildren>(null);
