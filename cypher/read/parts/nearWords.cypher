CALL db.index.fulltext.queryNodes('lifepaths_<it>_typo', $fuzzy) YIELD node AS found
