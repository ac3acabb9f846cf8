/** Addresses that the server answers itself, which the router and the service worker both leave alone. */
export const SERVER_PATHS = /^\/(api|admin|graphql|static|healthz)([/?]|$)/;
