"""Cards as a PDF to cut out, or as image sheets for Tabletop Simulator. Both draw the same faces."""
