"""A kit is the assignment as data: reference/, skeleton/, data/, expected/ and rubric/."""
