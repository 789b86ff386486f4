MATCH (<it>:<Label>)
WHERE <it>.searchName >= coalesce($afterKey, '') AND ($afterId IS NULL OR [<it>.searchName, <it>.id] > [$afterKey, $afterId])
WITH <it> ORDER BY <it>.searchName, <it>.id LIMIT $limit
RETURN <it>.searchName AS key, <shown> AS node
