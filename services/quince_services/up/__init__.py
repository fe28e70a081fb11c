"""What `quince up` needs to run the whole game on one machine."""
