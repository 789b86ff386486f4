// People who joined one party after another, and where their life path has them in the year of the change.
// Parameters: {}
MATCH (person:Person)-[:SAME_AS]->()-[claim:CLAIM {property: 'P102'}]->(party)
WHERE claim.rank <> 'deprecated' AND (claim.start IS NOT NULL OR claim.end IS NOT NULL)
WITH person, claim, party ORDER BY coalesce(claim.start, claim.end), claim.start DESC, party.id
WITH person, collect({party: party, year: claim.startYear}) AS memberships
UNWIND range(1, size(memberships) - 1) AS index
WITH person, memberships[index - 1] AS before, memberships[index] AS after
WHERE before.party <> after.party
RETURN person.name AS person, before.party.name AS left, after.party.name AS joined, after.year AS year,
       COLLECT {
         MATCH (person)-[:DID]->(activity)-[:AT]->(place)
         WHERE activity.startYear <= after.year <= activity.endYear
         RETURN DISTINCT place.name ORDER BY place.name
       } AS places
ORDER BY person, year
