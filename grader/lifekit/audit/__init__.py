"""Testing a kit on itself: does it catch small mistakes put into its reference?"""
