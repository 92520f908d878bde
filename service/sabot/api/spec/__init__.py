"""The OpenAPI document, in forms that generators of clients can compile."""
