MATCH (document:Document) WHERE <documentFilter>
RETURN count(*) AS total
