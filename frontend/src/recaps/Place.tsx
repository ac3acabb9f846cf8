const ADDRESS =
  /(https?:\/\/[^\s<>]*[^\s<>.,;:!?)"'”’]|\b(?:[a-z\d-]+\.)+[a-z]{2,}\/[^\s<>]*[^\s<>.,;:!?)"'”’])/i;

/** Where the table meets. The address of a call can be tapped. */
export function Place({ place }: { place: string }) {
  return (
    <span style={{ overflowWrap: "anywhere" }}>
      {place.split(ADDRESS).map((words, index) =>
        index % 2 ? (
          <a
            key={index}
            href={/^https?:/i.test(words) ? words : `https://${words}`}
            target="_blank"
            rel="noreferrer"
          >
            {words}
          </a>
        ) : (
          words
        ),
      )}
    </span>
  );
}
