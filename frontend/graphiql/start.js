const { GraphiQL, React, ReactDOM } = window;

const defaultQuery = `# Signed in as you are in the app.
# Ctrl+Enter runs the query.
{
  campaigns {
    name
    characters {
      trueName
      items {
        name
      }
    }
  }
}
`;

const fetcher = GraphiQL.createFetcher({
  url: "/graphql/",
  subscriptionUrl: `${location.origin.replace("http", "ws")}/graphql/`,
  enableIncrementalDelivery: false,
  fetch(url, options) {
    // Read each time, since signing in from another tab changes it.
    const token = document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
    return fetch(url, { ...options, headers: { ...options.headers, "X-CSRFToken": token } });
  },
});

ReactDOM.createRoot(document.getElementById("graphiql")).render(
  React.createElement(GraphiQL, { fetcher, defaultQuery }),
);
