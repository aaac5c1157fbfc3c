// Runs on a game's own page. A shared link comes by way of that page for its preview, and is sent on to the arcade.

{
  // Some hosts serve no bare folder.
  const front = location.pathname.endsWith("/") ? "../" : "../index.html";
  const forward = () => /^#!?(\/|%2F)/i.test(location.hash) && location.replace(`${front}${location.hash}`);
  forward();
  addEventListener("hashchange", forward);
  addEventListener("DOMContentLoaded", () => {
    if (front === "../") return;
    for (const link of document.links) if (link.origin === location.origin) link.pathname += "index.html";
  });
}
