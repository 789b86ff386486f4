MATCH (:<Label>)
RETURN count(*) AS total
