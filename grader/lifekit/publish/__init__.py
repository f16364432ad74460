"""What is made from a kit for others: a copy to edit, the handout, the Gradescope autograder."""
