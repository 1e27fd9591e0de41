"""Templates, banks and marking schemes: their schema and loading."""
