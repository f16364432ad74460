"""What a student runs by hand: one call, its picture, and worlds of their own."""
