"""A class's marks, people's decisions about them, and the results folder that holds both."""
