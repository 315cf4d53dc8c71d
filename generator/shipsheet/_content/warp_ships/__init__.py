"""What Warp Ships' pages say."""
