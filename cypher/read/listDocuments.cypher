MATCH (document:Document)
WHERE document.name >= coalesce($afterKey, '') AND ($afterId IS NULL OR [document.name, document.id] > [$afterKey, $afterId])
  AND <documentFilter>
WITH document ORDER BY document.name, document.id LIMIT $limit
RETURN document.name AS key, <document> AS node
