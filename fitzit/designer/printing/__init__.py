"""Cards and worksheets on paper. All is drawn once, as a PDF, and pictures of cards are renderings of that."""
