"""Names an icon by its drawing, with Pillow alone. docs/model-cards.md describes the model."""
