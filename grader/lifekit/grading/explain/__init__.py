"""Words and pictures for what the other stages found. Nothing here changes a point."""
