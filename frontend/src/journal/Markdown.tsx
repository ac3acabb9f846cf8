import "./Markdown.css";
import "./TaskBox.css";

/** Shows what the server's `to_html` made, with raw HTML off, and nothing else. */
export function Markdown({ html }: { html: string }) {
  return <div class="markdown" dangerouslySetInnerHTML={{ __html: html }} />;
}
