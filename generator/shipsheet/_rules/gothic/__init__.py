"""Gothic Thrust: Battlefleet Gothic profiles converted for Full Thrust."""
