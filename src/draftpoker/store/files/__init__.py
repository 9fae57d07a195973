"""Files that people read and write: rules, hands, exports and their own code."""
