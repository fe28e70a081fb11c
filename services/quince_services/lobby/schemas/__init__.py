"""What requests may hold and what replies hold. The contract is written from these."""
