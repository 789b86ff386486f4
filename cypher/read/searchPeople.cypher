MATCH (person:Person)
WHERE person.searchName CONTAINS $longest AND all(word IN $words WHERE person.searchName CONTAINS word)
WITH person ORDER BY person.searchName, person.id
WITH collect(person) AS people
RETURN size(people) AS total,
  [person IN [person IN people WHERE $afterId IS NULL OR [person.searchName, person.id] > [$afterKey, $afterId]][..$limit] |
    {key: person.searchName, node: person {.id, .name, .born, .died}}] AS items
