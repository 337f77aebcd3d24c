"""Names an icon by its drawing, with Pillow alone. docs/model-card-drawings.md describes the model."""
