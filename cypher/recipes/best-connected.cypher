// The people who dealt with the most others in a period, and how often as adversaries.
// Parameters: {"from": 1900, "to": 1939}
MATCH (person:Person)-[link:INTERACTED]-(other)
WHERE $from <= link.startYear <= $to
WITH person, count(DISTINCT other) AS contacts, count(link) AS interactions,
     count(CASE link.stance WHEN 'adversarial' THEN 1 END) AS adversarial
RETURN person.name AS person, contacts, interactions, adversarial
ORDER BY contacts DESC, person
LIMIT 25
