"""What the pages of the Full Thrust family say."""
