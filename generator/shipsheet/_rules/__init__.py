"""The rules-consistency module: rules data, designs, damage, derived values, checks and odds."""
