"""The two endings, each a short play in a cardboard theatre."""
