"""The page that shows a room in any browser. Python works everything out; the page only paints."""
