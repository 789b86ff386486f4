// Interactions between people who had no party in common in that year, by Wikidata's memberships.
// A membership without a start or an end counts as open on that side.
// Parameters: {}
MATCH (one:Person)-[link:INTERACTED]->(other:Person)
WHERE link.startYear IS NOT NULL
WITH one, other, link, [person IN [one, other] | COLLECT {
  MATCH (person)-[:SAME_AS]->()-[claim:CLAIM {property: 'P102'}]->(party)
  WHERE claim.rank <> 'deprecated'
    AND coalesce(claim.startYear, link.startYear) <= link.startYear <= coalesce(claim.endYear, link.startYear)
  RETURN DISTINCT party ORDER BY party.name
}] AS parties
WHERE size(parties[0]) > 0 AND size(parties[1]) > 0 AND none(party IN parties[0] WHERE party IN parties[1])
RETURN link.startYear AS year, link.stance AS stance,
       one.name AS one, [party IN parties[0] | party.name] AS oneParties,
       other.name AS other, [party IN parties[1] | party.name] AS otherParties
ORDER BY year, one, other
