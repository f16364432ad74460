"""From a class's download to Submissions: it is divided among students (platforms).

A roster or gradebook is read as a sheet, and its people are matched to the submissions.
"""
