"""What screens are built from. A screen says what it holds, and these decide the rest."""
