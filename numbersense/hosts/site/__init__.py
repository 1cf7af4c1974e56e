"""The static site. These modules run in the browser, in Pyodide; `building` writes the files."""
