"""A sheet's marks: follow-through, diagnosis, class statistics."""
