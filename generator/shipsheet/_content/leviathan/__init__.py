"""What Leviathan's pages say."""
