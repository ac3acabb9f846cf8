"""The GraphQL schema, and the two ways to reach it: HTTP and WebSocket."""
