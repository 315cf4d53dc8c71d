"""Documents as HTML, which a browser or WeasyPrint lays out."""
