"""What is said on each kind of page, with no lengths on paper."""
