"""The default grounder's evidence: how each candidate's words, kind, place and order fit an instruction."""
