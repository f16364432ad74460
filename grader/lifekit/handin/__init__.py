"""From one student's files to a Submission. Nothing is unpacked to disk.

They are listed (entries, archives), opened (contents), and reduced to a main file (main_file) and
its companions. Start at one_student.py.
"""
