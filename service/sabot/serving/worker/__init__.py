"""What a worker of `sabot serve` does with a connection and its requests."""
