"""What Gothic Thrust's pages say."""
