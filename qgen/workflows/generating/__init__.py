"""Papers for one student or a class, from a bank and a roster."""
