UNWIND $ids AS id
<personAsked>
RETURN id, COUNT { MATCH (person)-[:FACT_EDGE]->(fact) WHERE <factFilter> } AS value
