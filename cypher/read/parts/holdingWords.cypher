MATCH (found:<Label>)
WHERE found.searchName CONTAINS $words[0] AND all(word IN $words WHERE found.searchName CONTAINS word)
