"""What the lab measures, and the statistics of its estimates."""
