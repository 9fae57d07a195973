"""Looking ahead: imagining deals that fit a view, and playing them on."""
